// Follows a cone through a layer of cumulus, and notes where it holds only clear air. A block of the march's
// rays lies inside it, and they all leap those gaps without having to look for them.
#define MIST 0
#define BOX 0
#include "include/march_grid.glsl"
UNIFORMS(cone_uniforms, tracing);
#define march tracing.of_march
#include "include/medium.glsl"

// The four gaps that took the most steps to cross, in any order. The medium's range is GAP_RANGE.
layout(location = 0) out vec4 gap_starts;
layout(location = 1) out vec4 gap_ends;

const float LEAST_STEP = 0.7; // voxels
const float HIDDEN = 2.0;     // optical depth, underestimated; rays that get further find their own way

// The distances between which any of the cone is above the layer's base and below its top.
vec2 span_in_layer(float climb)
{
    vec2 outside = vec2(march.low.y, -march.high.y), closing = march.cones.z + vec2(climb, -climb);
    vec2 entries = max(outside, 0.0) / max(closing, 1e-9);
    vec2 exits = min(outside, 0.0) / min(closing, -1e-9) + step(0.0, closing) * march.low.w;
    return min(vec2(max(entries.x, entries.y), min(exits.x, exits.y)), march.low.w);
}

// The corners of a curved grid lie outside the picture, and are passed off as empty.
bool is_in_picture(vec3 ray)
{
    vec4 within = vec4(ray, 1.0) * mat4(tracing.sides[0], tracing.sides[1], tracing.sides[2], tracing.sides[3]);
    return min(min(within.x, within.y), min(within.z, within.w)) >= 0.0;
}

void main()
{
    vec3 ray = normalize(ray_of_texel(march.rays, gl_FragCoord.xy));
    vec2 span = is_in_picture(ray) ? span_in_layer(ray.y) : march.low.ww;
    float widening = march.cones.z * max(march.voxel_scale.x, march.voxel_scale.z); // voxels in a unit of distance
    float voxel_length = 1.0 / (length(ray.xzy * march.voxel_scale.xyz) + widening);
    float beyond = 2.0 * march.low.w;

    // No two worths are ever equal, so one gap at a time is replaced.
    vec4 starts = vec4(0.0), ends = vec4(0.0), worths = vec4(0.0, 0.1, 0.2, 0.3);
    vec3 gap = vec3(0.0, span.x < span.y ? span.x : beyond, 1.0); // the start, end and worth of the latest
    float t = span.x, thickness = 0.0;
    LOOP for (int i = 0; i < 255; i++) {
        vec3 at = march.shape_eye.xyz + t * (ray.xzy * march.shape_scale.xyz);
        float inside = inside_cloud(textureLod(shape_texture, at, 0.0).r), radius = widening * t;
        float clear = -(inside + radius + tallest_billow(presence_at(t))) * voxel_length;
        float stride = max(abs(clear), LEAST_STEP * voxel_length);
        thickness += march.shape_scale.w * stride * clamp((inside - radius - 1.0) * depth_in_a_voxel(at.z, t), 0.0, 1.0);
        bool done = t + stride >= span.y || thickness > HIDDEN || i == 254;

        bool joins = clear > 0.0 && t - clear <= gap.y;
        float reached = t + clear >= span.y ? beyond : t + clear;
        gap = joins ? vec3(gap.x, max(reached, gap.y), gap.z + 1.0) : gap;

        float least = min(min(worths.x, worths.y), min(worths.z, worths.w));
        vec4 replaced = (done || !joins) && gap.z > least ? step(worths, vec4(least)) : vec4(0.0);
        starts = mix(starts, gap.xxxx, replaced);
        ends = mix(ends, gap.yyyy, replaced);
        worths = mix(worths, vec4(gap.z + 0.001 * float(i)), replaced);
        gap = joins ? gap : vec3(t - clear, clear > 0.0 ? reached : 0.0, 0.0);
        t += stride;
        if (done)
            break;
    }
    // Rounding to half floats must not widen a gap.
    gap_starts = starts * (1.002 * GAP_RANGE * march.high.w);
    gap_ends = ends * (0.998 * GAP_RANGE * march.high.w);
}
