// A lit surface. Alpha is its distance, or its opacity when it is blended.
#define LIT_VERTICES (LIGHTS == 0)
#include "include/colour.glsl"
#include "include/lighting.glsl"
#include "include/mesh_varyings.glsl"
#include "include/surface_shadows.glsl"
UNIFORMS(mesh_uniforms, mesh);
#define surface_image stage0
#define cloud_texture stage1
#if TEXTURE
uniform sampler2D surface_image;
#endif
#if SUN
uniform sampler3D cloud_texture;
#endif

layout(location = 0) out vec4 result;

// What the relay has room for.
#if LIGHTS > 2
#define RELAYED_LIGHTS ((SHINE == 1 || TEXTURE == 2) && SUN + SPOTS > 0 ? 3 : 4)
#else
#define RELAYED_LIGHTS LIGHTS
#endif
#if SUN && LIGHTS > 2
#define first_spot UNRELAYED(mesh.shadows)
#else
#define first_spot mesh.shadows
#endif

#if SUN
// The direct sunlight baked into the cloud, where the line to the sun enters it.
float sun_through_cloud(vec3 position)
{
    vec3 at = mesh.cloud_eye.xyz + position.xzy * mesh.cloud_scale.xyz;
    return textureLod(cloud_texture, vec3(at.xy + mesh.cloud_slant.xy * max(-at.z, 0.0), clamp(at.z, 0.0, 1.0)), 0.0).g;
}
#endif

// How much of each of the first four lights reaches the surface.
vec4 unshadowed(vec3 position, vec3 normal)
{
    vec3 spots = vec3(1.0);
#if SPOTS > 0
    spots.x = spot_on_surface(first_spot_map, first_spot.spots[0], first_spot.spot_texels.x, position, normal);
#endif
#if SPOTS > 1
    spots.y = spot_on_surface(second_spot_map, UNRELAYED(mesh.shadows.spots[1]), UNRELAYED(mesh.shadows.spot_texels.y), position, normal);
    spots.z = spot_on_surface(third_spot_map, UNRELAYED(mesh.shadows.spots[2]), UNRELAYED(mesh.shadows.spot_texels.z), position, normal);
#endif
#if SUN
    return vec4(sun_on_surface(sun_map, mesh.shadows, position, normal) * sun_through_cloud(position), spots);
#else
    return vec4(spots, 1.0);
#endif
}

// Adds a light by the first of the shares that reach, and moves on to the next share.
void add_next(inout reflection sum, reflection more, inout vec4 reaching)
{
    add_reflection(sum, more, reaching.x);
    reaching = vec4(reaching.yzw, 1.0);
}

void main()
{
    vec3 position = position_and_u.xyz;
    float eye_distance = length(position);
    // Seen from behind, a two-sided surface turns its normal round. The cross product points at the eye.
    bool behind = dot(normal_and_v.xyz, cross(dFdx(position), dFdy(position))) * mesh.finish.w < 0.0;
    vec3 normal = normal_and_v.xyz * ((behind ? -1.0 : 1.0) * inversesqrt(max(dot(normal_and_v.xyz, normal_and_v.xyz), TINY)));
    vec4 reaching = unshadowed(position, normal), model = mesh.surface.model;

#if LIT_VERTICES
    float blocked = clamp(dot(1.0 - reaching, shares) / max(dot(shares, vec4(1.0)), TINY), 0.0, 1.0);
    vec3 body = mix(tint.rgb, shaded_tint, blocked), shine = mix(highlights, shaded_highlights, blocked);
#else
    vec3 to_eye = -position / eye_distance;
    reflection sum = reflection(mesh.surface.global.rgb, vec3(0.0), vec3(0.0));
#if SUN
    add_next(sum, reflect_arrival(mesh.surface.lights[0], arrival(mesh.surface.lights[0].place.xyz, 1.0, 1.0), model, normal, to_eye), reaching);
#endif
    for (int i = SUN; i < RELAYED_LIGHTS; i++)
        add_next(sum, reflect_light(mesh.surface.lights[i], model, position, normal, to_eye), reaching);
    for (int i = RELAYED_LIGHTS; i < LIGHTS; i++)
        add_next(sum, reflect_light(UNRELAYED(mesh.surface.lights[i]), model, position, normal, to_eye), reaching);
    vec3 body = body_colour(sum, mesh.surface.unlit.rgb, model, tint.rgb), shine = SHINE == 1 ? max(sum.specular, 0.0) : vec3(0.0);
#endif

    float alpha = tint.a * mesh.surface.unlit.a;
#if TEXTURE
    vec4 texel = texture(surface_image, vec2(position_and_u.w, normal_and_v.w));
    body *= mesh.finish.z > 0.5 ? roughly_linear(texel.rgb) : texel.rgb;
    alpha *= texel.a;
#endif
#if TEXTURE == 2
    if (alpha < mesh.finish.y)
        discard;
#endif
    vec3 colour = min(body + shine, model.w);
    result = mesh.finish.x > 0.0 ? vec4(colour, min(eye_distance * mesh.finish.x, 0.9 * NO_MESH)) : vec4(colour, 1.0) * clamp(alpha, 0.0, 1.0);
}
