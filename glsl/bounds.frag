// The two distances that each texel of the reduced march goes to, and their reciprocals. A first pass finds the
// nearest and farthest of its own pixels, and a second looks at its neighbours.
#define GLASS (SOURCE == 1)
#define NEIGHBOURS (SOURCE == 2)
#include "include/march_grid.glsl"
UNIFORMS(bounds_uniforms, bounds);
#define source_image stage0
uniform sampler2D source_image;
#if GLASS
#define glass_distance stage1
uniform sampler2D glass_distance;
#endif

layout(location = 0) out vec4 result;

// Ratios of distances.
const float SAME_PLACE = 1.07; // the most that one march can stand for
const float AN_EDGE = 1.3;     // the least that is not just a slope

#if CURVED
vec2 pixel_of(vec2 texel)
{
    vec4 clip = bounds.clip_from_world * vec4(ray_of_texel(bounds.rays, texel), 0.0);
    return (0.5 + vec2(0.5, -0.5) * clamp(clip.xy / max(clip.w, 1e-6), -2.0, 2.0)) / bounds.source.xy;
}
#endif

void main()
{
    // The block of source texels that this one stands for. A loop has time for 15 a side.
#if CURVED
    vec2 middle = pixel_of(gl_FragCoord.xy);
    vec2 reach = abs(pixel_of(gl_FragCoord.xy + vec2(0.5, 0.0)) - middle) + abs(pixel_of(gl_FragCoord.xy + vec2(0.0, 0.5)) - middle);
#else
    vec2 middle = gl_FragCoord.xy * bounds.source.zw, reach = 0.5 * bounds.source.zw + float(NEIGHBOURS);
#endif
    vec2 first = ceil(middle - reach - 0.51) + 0.5, last = floor(middle + reach - 0.51) + 0.5;
    vec2 stride = max(ceil((last - first + 1.0) / 15.0), 1.0);

    vec2 extent = vec2(NO_MESH, 0.0), at = first;
    LOOP for (int i = 0; i < 255; i++) {
        vec4 texel = textureLod(source_image, at * bounds.source.xy, 0.0);
        vec2 pair = NEIGHBOURS ? texel.rg : texel.aa;
#if GLASS
        pair.x = min(pair.x, textureLod(glass_distance, at * bounds.source.xy, 0.0).a);
#endif
        extent = vec2(min(extent.x, pair.x), max(extent.y, pair.y));
        at = at.x < last.x ? vec2(min(at.x + stride.x, last.x), at.y) : vec2(first.x, at.y + stride.y);
        if (at.y > last.y)
            break;
    }
    extent = clamp(extent, 1e-7, bounds.farthest.x);

#if NEIGHBOURS
    // A texel beside an edge takes on the distance across it, but never gives up one of its own.
    vec2 own = textureLod(source_image, gl_FragCoord.xy * bounds.source.xy, 0.0).rg;
    vec3 ratios = vec3(own.x, extent.y, own.y) / vec3(extent.x, own.y, own.x);
    float widest = max(max(ratios.x, ratios.y), AN_EDGE);
    extent = ratios.z > SAME_PLACE ? own : vec2(ratios.x < widest ? own.x : extent.x, ratios.y < widest ? own.y : extent.y);
#endif
    result = vec4(extent, min(1.0 / extent, NO_MESH));
}
