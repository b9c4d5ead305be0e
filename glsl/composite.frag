// Puts meshes, sky and volume together at full resolution.
#include "include/colour.glsl"
#include "include/march_grid.glsl"
UNIFORMS(composite_uniforms, composite);
#define mesh_image stage0
#define sky_image stage1
#define far_volume stage2
#define near_volume stage3
#define bounds_image stage4
#define glass_image stage5
#define glass_distance stage6
#if MESHES
uniform sampler2D mesh_image;
#endif
#if MESHES == 2
uniform sampler2D glass_image;
#endif
#if MESHES == 2 && VOLUME
uniform sampler2D glass_distance;
#endif
#if SKY
uniform sampler2D sky_image;
#endif
#if VOLUME
uniform sampler2D far_volume;
#endif
#if VOLUME && MESHES
uniform sampler2D near_volume;
uniform sampler2D bounds_image;

// The volume was marched to two distances at each of its texels. Between those it is taken as even, so a pixel
// gets the fog of its own distance. That can be trusted close to either, or if little lies between them.
vec4 estimate(vec2 at, float reach, out float trust)
{
    vec4 near = textureLod(near_volume, at, 0.0), far = textureLod(far_volume, at, 0.0);
    vec4 bounds = textureLod(bounds_image, at, 0.0);
    float span = max(bounds.y - bounds.x, 1e-3 * bounds.y), along = clamp((reach - bounds.x) / span, 0.0, 1.0);
    vec3 gaps = vec3(abs(bounds.xy - reach), span) * (1.0 / reach);

    // Filtering unlike bounds can make one that fits by chance. Its reciprocal, filtered too, gives that away.
    vec2 alike = 1.2 - 70.0 * (bounds.xy * bounds.zw - 1.0), close = min(1.4 - 20.0 * gaps.xy, alike);
    float little = max(min(2.0 - 1.5 * gaps.z, min(alike.x, alike.y)), 1.2 - 60.0 * (near.a - far.a));
    trust = clamp(max(max(close.x, close.y), along > 0.0 && along < 1.0 ? little : 0.0), 0.0, 1.0);

    // Just behind the near bound of a wide span is the same surface, which the distant fog must not tint.
    along *= clamp(max(2.0 - gaps.z, 4.0 * gaps.x), 0.0, 1.0);
    float passed = clamp(far.a / max(near.a, 1e-4), 0.01, 1.0);
    return mix(near, far, along / (along + (1.0 - along) * sqrt(passed)));
}

// Where the texels round a pixel disagree, each is read alone. If none of the four can be trusted, it borrows
// along a spiral, which is flattened as layers of fog are. Most pixels leave the loop at once.
vec4 volume_before(vec2 pixel, float mesh_distance)
{
    float reach = min(mesh_distance, composite.background.w), doubt = 1.0, total = 0.0, nearness = 1e-3;
    vec2 texel = pixel * composite.marched.xy, at = pixel, spoke = vec2(0.7071);
    vec4 filtered = vec4(0.0), sum = vec4(0.0);
    LOOP for (int i = 0; i < 255; i++) {
        float trust;
        vec4 found = estimate(at, reach, trust);
        float weight = nearness * (trust + 1e-3);
        filtered = i == 0 ? found : filtered;
        doubt = i == 0 ? 1.0 - trust : doubt;
        sum += found * weight;
        total += weight;
        if (doubt < 0.1 || (i > 3 && total > 0.05) || i > 24)
            break;
        vec2 turn = i < 4 ? vec2(0.0, 1.0) : vec2(-0.7374, 0.6755); // a right angle, then the golden one
        spoke = spoke * turn.x + vec2(-spoke.y, spoke.x) * turn.y;
        vec2 centre = floor(texel + spoke * (i < 4 ? vec2(0.7071) : vec2(1.3, 0.7) * (0.6 + 0.12 * float(i)))) + 0.5;
        vec2 shares = max(1.0 - abs(centre - texel), 0.15);
        nearness = shares.x * shares.y;
        at = centre * composite.marched.zw;
    }
    return mix(filtered, sum / total, doubt);
}
#endif

layout(location = 0) out vec4 result;

void main()
{
    vec2 at = gl_FragCoord.xy * composite.picture.xy;
#if SKY
    vec3 colour = textureLod(sky_image, at, 0.0).rgb;
#else
    vec3 colour = composite.background.rgb;
#endif
    float alpha = composite.open_alpha.x;
#if MESHES
    vec4 surface = textureLod(mesh_image, at, 0.0);
    bool solid = surface.a < 0.95 * NO_MESH;
    colour = solid ? surface.rgb : colour;
    alpha = solid ? 1.0 : alpha;
#endif

#if VOLUME
    vec2 marched_at = VOLUME == 2 ? coordinates_in_grid(composite.lookup, gl_FragCoord.xy) : at;
#if MESHES
    vec4 volume = volume_before(marched_at, surface.a);
#else
    vec4 volume = textureLod(far_volume, marched_at, 0.0);
#endif
    colour = colour * volume.a + volume.rgb;
#endif

#if MESHES == 2
    vec4 glass = textureLod(glass_image, at, 0.0);
#if VOLUME
    vec4 before_glass = volume_before(marched_at, textureLod(glass_distance, at, 0.0).a);
    glass.rgb = glass.rgb * before_glass.a + before_glass.rgb * glass.a;
#endif
    colour = colour * (1.0 - glass.a) + glass.rgb;
    alpha = glass.a > 0.0 ? 1.0 : alpha;
#endif

#if LINEAR
    colour = srgb_from_linear(tone_map(colour * composite.picture.z, composite.picture.w));
#endif
    result = vec4(colour, alpha);
}
