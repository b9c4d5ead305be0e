// Between rays and the texels of the march. passes/march_grid.h describes the two kinds of grid.

// Not of unit length. Along a row, a flat grid's rays move across and a curved grid's turn about +y.
vec3 ray_of_texel(ray_grid rays, vec2 texel)
{
    vec3 ray = rays.corner.xyz + texel.x * rays.across.xyz + texel.y * rays.down.xyz;
    float angle = texel.x * rays.across.w;
    return vec3(cos(angle) * ray.xz + sin(angle) * vec2(ray.z, -ray.x), ray.y).xzy;
}

// Where a pixel is in a curved grid's images.
vec2 coordinates_in_grid(grid_lookup lookup, vec2 pixel)
{
    vec3 ray = lookup.rays.corner.xyz + pixel.x * lookup.rays.across.xyz + pixel.y * lookup.rays.down.xyz;
    ray *= inversesqrt(dot(ray.xz, ray.xz));
    // The tangent of half the heading is within 1. There the classic polynomial for the arctangent is good to
    // 1.2e-5, and cheaper than atan().
    float tangent = ray.x / (1.0 + ray.z), square = tangent * tangent;
    float heading = 2.0 * tangent * (0.999866 + square * (-0.3302995 + square * (0.180141 + square * (-0.085133 + square * 0.0208351))));
    return vec2(heading, ray.y) * lookup.mapping.xy + lookup.mapping.zw;
}
