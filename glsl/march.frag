// Marches one medium along a ray, sampling only where it crosses a family of parallel planes.
// docs/volumes.md explains the method.
#define MIST (SHAPE == 1)
#define BOX (SHAPE == 2)
#include "include/atmosphere.glsl"
#include "include/colour.glsl"
#include "include/march_grid.glsl"
#include "include/march_varyings.glsl"
UNIFORMS(march_uniforms, march);
// Lights need the relay's room more than what is read once a ray.
#if LIGHTS > 0
#define ONCE(constant) UNRELAYED(constant)
#else
#define ONCE(constant) constant
#endif
#include "include/leap.glsl"
#include "include/medium.glsl"
#include "include/scattering.glsl"

// Scattered light and transmittance, up to the farthest and the nearest mesh around this texel. For merging
// with other media, the mean and deviation of where the ray is stopped, for each of the two.
layout(location = 0) out vec4 far_result;
layout(location = 1) out vec4 depths;
#if MESHES
layout(location = 2) out vec4 near_result;
#define bounds_image stage3
uniform sampler2D bounds_image;
#endif

// The transmittance at which a march ends. Behind that much cloud nothing can be made out; a file's volume
// may be measured, so it is followed to under two levels.
const float OPAQUE = BOX ? 0.006 : 0.025;

// Everything is weighted by the opacity that shows it.
struct gathering {
    vec4 light; // the medium's three lights, and the weight that is not yet haze
    vec3 lamps;
    vec2 moments; // distance, and its square
};

struct marcher {
    float t;     // distance along the ray
    float plane; // the last plane passed, in periods
    medium_sample here;
    float transmittance, samples;
    gathering gathered;
};

// Beer-Lambert over the stretch to the next sample.
void integrate(inout marcher state, vec3 ray, float t, medium_sample there)
{
    vec3 stretch = between(state.here.depth, there.depth);
    float middle = 0.5 * (state.t + t), remaining = 1.0 - middle * march.high.w;
    float thickness = march.shape_scale.w * stretch.x * min(8.0 * remaining, 1.0) * (t - state.t);
    float passed = state.transmittance * exp(-thickness), stopped = state.transmittance - passed;

    // The light comes from where the ray is stopped: near the entry if the medium is thick.
    float where = mix(stretch.y, stretch.z, (3.0 + thickness) / (6.0 + thickness * (3.0 + thickness)));
    float unhazed = stopped * remaining * remaining, depth = middle * march.choices.z;
    vec3 light = mix(state.here.light, there.light, where);
    vec4 ts = state.t + (t - state.t) * vec4(0.125, 0.375, 0.625, 0.875);
    state.gathered.light += vec4(light * daylight_along(ray, ts), 1.0) * unhazed;
    state.gathered.lamps += lamplight_along(ray, ts, mix(state.t, t, where), light.z) * unhazed;
    state.gathered.moments += vec2(depth, depth * depth) * stopped;
    state.transmittance = passed;
    state.samples += 1.0;
    state.here = there;
    state.t = t;
}

float stride_at(float periods)
{
    return exp2(floor(log2(max(periods / march.marching.x, 1.0))));
}

// The march starts a plane early, so that its first sample falls on the entry itself.
marcher start_march(vec3 ray, vec4 planes, float entry)
{
    float periods = entry * dot(planes.xyz, ray);
    return marcher(entry, planes.w + periods - 1.01 * stride_at(periods), medium_sample(BOX ? 0.0 : -1.0, 0.0, 0.0, vec3(0.0)),
                   1.0, 0.0, gathering(vec4(0.0), vec3(0.0), vec2(0.0)));
}

void march_to(inout marcher state, vec3 ray, vec4 planes, float end)
{
    float rate = dot(planes.xyz, ray), spacing = 1.0 / rate; // periods in a unit of the ray, and the reverse
    float per_even = 1.0 / march.marching.x;
    // A lattice that spreads evenly over small neighbourhoods: the plastic number's powers.
    float jitter = march.shape_eye.w * fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    bool done = false;
    LOOP for (int lap = 0; lap < 128; lap++) {
        vec2 leapt = leap(ray, state.t + state.here.clearance, end);
        float clear_to = leapt.x, next_gap = leapt.y;
        float per_stride = 1.0 / stride_at(max(clear_to * rate, state.plane - planes.w));
        LOOP for (int i = 0; i < 255; i++) {
            // The next plane in use, or the last one that is sure to be in clear air, counted in strides. Each turn
            // waits for the last one's sample, so as little as can be lies between its clearance and `t`.
            float eye = planes.w * per_stride, stride = 1.0 / per_stride;
            float count = floor(max(state.plane * per_stride + 1.001, eye + clear_to * (rate * per_stride)));

            // Far away, each odd plane slides onto the one before it, and then the stride doubles.
            float slide = clamp((count - eye) * (2.0 * per_even) - 3.0, 0.0, 1.0);
            float t = clamp((count - eye - jitter - slide * (2.0 * fract(0.5 * count))) * (stride * spacing), state.t, end);

            integrate(state, ray, t, sample_medium(ray, t));
            done = t >= end || state.transmittance < OPAQUE;
            clear_to = t + state.here.clearance;
            state.plane = t >= end ? state.plane : count * stride;
            per_stride *= slide < 1.0 ? 1.0 : 0.5;
            // The last laps never leap, which leaves them enough samples for the longest march.
            if (done || ((state.here.openness > 0.0 || clear_to >= next_gap) && lap < 64))
                break;
        }
        if (done)
            break;
    }
}

struct blend {
    gathering gathered;
    float opacity;
};

void add_family(inout blend sum, marcher state, float weight)
{
    // The last of the transmittance is eased away, so that ending a march leaves no step.
    float opacity = 1.0 - min(state.transmittance, max(3.0 * (state.transmittance - OPAQUE), 0.0));
    float scale = weight * opacity / max(1.0 - state.transmittance, 1e-6);
    sum.gathered.light += state.gathered.light * scale;
    sum.gathered.lamps += state.gathered.lamps * scale;
    sum.gathered.moments += state.gathered.moments * scale;
    sum.opacity += weight * opacity;
}

vec4 colour_of(blend sum, vec3 ray, vec3 haze)
{
    vec4 shares = sum.gathered.light;
    float cosine = dot(ray, ONCE(march.air).to_sun.xyz);
    vec2 turned = vec2(turned_once(cosine), 0.32 * phase(cosine, 0.2 * march.sunlight.w));
    vec3 light = ONCE(march.sunlight).rgb * dot(shares.xy, turned) + ONCE(march.skylight).rgb * shares.z +
                 ONCE(march.groundlight).rgb * max(shares.w - shares.z, 0.0) + haze * (sum.opacity - shares.w) + sum.gathered.lamps;
    return vec4(clamp(light * ONCE(march.albedo).rgb, 0.0, NO_MESH), 1.0 - sum.opacity);
}

vec2 depth_of(blend sum)
{
    vec2 moments = sum.gathered.moments / max(sum.opacity, 1e-6);
    return vec2(moments.x, sqrt(max(moments.y - moments.x * moments.x, 0.0)));
}

vec4 debug_colour(vec3 weights, float samples)
{
    float families = march.choices.x, heat = samples / 200.0;
    vec3 marches = vec3(step(1.5, families), step(families, 2.5), 0.0);
    vec3 normal = normalize(first_planes.xyz) * weights.x + normalize(second_planes.xyz) * weights.y + normalize(third_planes.xyz) * weights.z;
    vec3 counted = clamp(vec3(4.0 * heat, 2.5 * heat - 0.5, 2.0 * heat - 1.0), 0.0, 1.0);
    return march.choices.y < 1.5 ? vec4(marches, 1.0) * 0.5 : march.choices.y < 2.5 ? vec4(0.5 + 0.5 * normal, 1.0) * 0.7 : vec4(counted, 1.0);
}

vec4 with_debug(vec4 result, vec4 debug)
{
    return march.choices.y > 0.5 ? result * (1.0 - debug.a) + vec4(debug.rgb, 0.0) : result;
}

void main()
{
    vec3 ray = normalize(ray_of_texel(ONCE(march.rays), gl_FragCoord.xy));
    vec3 per_ray = (2.0 * step(0.0, ray) - 1.0) / max(abs(ray), 1e-9);
    vec3 lows = ONCE(march.low).xyz * per_ray, highs = ONCE(march.high).xyz * per_ray, entries = min(lows, highs), exits = max(lows, highs);
    float entry = clamp(max(entries.x, max(entries.y, entries.z)), 0.0, ONCE(march.low).w);
    vec2 ends = vec2(clamp(min(exits.x, min(exits.y, exits.z)), entry, ONCE(march.low).w));
#if MESHES
    ends = clamp(textureLod(bounds_image, gl_FragCoord.xy * march.marching.zw, 0.0).rg * march.marching.y, entry, ends.x);
#endif

    vec3 weights = march.choices.x > 1.5 ? family_weights : vec3(1.0, 0.0, 0.0);
    blend far_sum = blend(gathering(vec4(0.0), vec3(0.0), vec2(0.0)), 0.0), near_sum = far_sum;
    float samples = 0.0;
    marcher state = start_march(ray, first_planes, entry);
    // With meshes each family is marched in two legs: to the nearest, and then on to the farthest.
    float family = 0.0, far_leg = MESHES == 1 ? 0.0 : 1.0;
    LOOP for (int leg = 0; leg < 255; leg++) {
        vec4 planes = family < 0.5 ? first_planes : family < 1.5 ? second_planes : third_planes;
        float weight = family < 0.5 ? weights.x : family < 1.5 ? weights.y : weights.z;
        if (MESHES == 0 || far_leg < 0.5)
            state = start_march(ray, planes, entry);
        march_to(state, ray, planes, far_leg < 0.5 ? ends.x : ends.y);
        add_family(far_sum, state, weight * far_leg);
#if MESHES
        add_family(near_sum, state, weight * (1.0 - far_leg));
#endif
        samples += state.samples * far_leg;
        family += far_leg;
        far_leg = MESHES == 1 ? 1.0 - far_leg : 1.0;
        if (family + 0.5 > march.choices.x)
            break;
    }

    vec3 haze = clear_sky(ONCE(march.air), vec3(ray.x, max(ray.y, 0.15 * ray.y), ray.z));
    haze = ONCE(march.skylight).w > 0.5 ? light_from_display(haze) : haze;
    vec4 debug = debug_colour(weights, samples);
    far_result = with_debug(colour_of(far_sum, ray, haze), debug);
    depths = vec4(depth_of(far_sum), depth_of(near_sum));
#if MESHES
    near_result = with_debug(colour_of(near_sum, ray, haze), debug);
#endif
}
