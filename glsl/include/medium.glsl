// What is found at a point of a medium. procedural/field.h says what its textures hold.
#define shape_texture stage0
#define detail_texture stage1
uniform sampler3D shape_texture;
#if !MIST
uniform sampler3D detail_texture;
#endif

struct medium_sample {
    float depth;     // into the medium: density rises from 0 to 1 as this does, and is clamped beyond
    float clearance; // the air is sure to be clear for this far
    float openness;  // above 0, leaping beats sampling
    vec3 light;      // direct sun, scattered sun and sky, each from 0 to 1
};

#if BOX

// The detail texture is the box's own voxels.
medium_sample sample_medium(vec3 ray, float t)
{
    vec3 at = march.shape_eye.xyz + t * (ray.xzy * march.shape_scale.xyz);
    vec4 shape = textureLod(shape_texture, at, 0.0);
    return medium_sample(textureLod(detail_texture, at.xzy, 0.0).r, 0.0, 0.001 - shape.r, shape.gba);
}

// The mean density between two samples, and the part of the way that holds it.
vec3 between(float from, float to)
{
    return vec3(0.5 * (from + to), 0.0, 1.0);
}

#else

const float FIELD_REACH = 8.0; // voxels either side of the surface, as CLOUD_FIELD_REACH

float inside_shape(float red)
{
    return (2.0 * red - 1.0) * FIELD_REACH;
}

#if MIST

// Its detail is baked in.
medium_sample sample_medium(vec3 ray, float t)
{
    vec4 shape = textureLod(shape_texture, march.shape_eye.xyz + t * (ray.xzy * march.shape_scale.xyz), 0.0);
    return medium_sample(inside_shape(shape.r) * march.voxel_scale.w, 0.0, 0.0, shape.gba);
}

#else

const float MEAN_EROSION = 0.35;

// How many voxels deep the coarse and the fine detail are. Each gives way to its mean before it becomes smaller
// than a pixel.
vec2 presence_at(float t)
{
    return clamp(2.0 - 2.0 * t * march.erosion.zw, 0.0, 1.0) * march.erosion.xy;
}

// How many voxels the detail may stand out past its mean.
float tallest_billow(vec2 presence)
{
    return MEAN_EROSION * (presence.x + presence.y);
}

// Cumulus is crisp where it boils upward, and ragged toward its base. No edge is let grow thinner than a few
// pixels either.
float depth_in_a_voxel(float height, float t)
{
    return march.voxel_scale.w * min(march.detail_eye.w + 6.0 * height * height, 1.0) / (1.0 + t * march.choices.w);
}

// In voxels, once the detail has worn away its mean.
float inside_cloud(float red)
{
    return inside_shape(red) - MEAN_EROSION * (march.erosion.x + march.erosion.y);
}

medium_sample sample_medium(vec3 ray, float t)
{
    vec3 at = march.shape_eye.xyz + t * (ray.xzy * march.shape_scale.xyz);
    vec4 shape = textureLod(shape_texture, at, 0.0);
    vec4 detail = textureLod(detail_texture, march.detail_eye.xyz + t * (ray.xzy * march.detail_scale.xyz), 0.0);

    vec2 presence = presence_at(t);
    float worn = dot(detail.rg - MEAN_EROSION, presence), sunward = dot(detail.ba - 0.5, presence);
    float smooth_inside = inside_cloud(shape.r), inside = smooth_inside - worn;
    vec3 relief = max(1.0 + sunward * vec3(1.1, 0.25, 0.0) - worn * vec3(0.3, 0.2, 0.25), 0.0);

    // The worn depth is nearly a distance too. Where it overstates, the next stretch still finds the edge.
    float clear = max(-min(inside * march.detail_scale.w, smooth_inside + tallest_billow(presence)), 0.0);
    float voxel_length = 1.0 / length(ray.xzy * march.voxel_scale.xyz);
    return medium_sample(inside * depth_in_a_voxel(at.z, t), clear * voxel_length, 0.0, shape.gba * relief);
}

#endif

// The integral of clamp(x, 0, 1).
float ramp_area(float x)
{
    float inside = clamp(x, 0.0, 1.0);
    return 0.5 * inside * inside + max(x - 1.0, 0.0);
}

// The mean density between two samples, and the part of the way that holds it. Depth is taken as linear,
// so an edge far thinner than the step still falls in the right place.
vec3 between(float from, float to)
{
    float rise = abs(to - from) < 0.004 ? 0.004 : to - from, per_rise = 1.0 / rise;
    float crossing = clamp((0.25 * clamp(max(from, to), 0.0, 1.0) - from) * per_rise, 0.0, 1.0);
    return vec3((ramp_area(from + rise) - ramp_area(from)) * per_rise, rise > 0.0 ? vec2(crossing, 1.0) : vec2(0.0, crossing));
}

#endif
