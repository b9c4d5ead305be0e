// Crossing clear air without sampling it. From `t`, leap() gives the distance up to which the air is sure to be
// clear, and then the distance at which the next gap is known to start, or one past `end`.
#if MIST || BOX

// procedural/field.h says what these gaps are.
#define gap_texture stage2
uniform sampler3D gap_texture;

const vec3 GAP_CELLS = vec3(64.0, 64.0, 48.0); // as GAP_SIDE and GAP_LAYERS

vec2 leap(vec3 ray, float t, float end)
{
    vec3 start = march.shape_eye.xyz * GAP_CELLS, heading = ray.xzy * march.shape_scale.xyz * GAP_CELLS;
    vec3 ahead = step(0.0, heading), sense = 2.0 * ahead - 1.0, cell_length = 1.0 / max(abs(heading), 1e-20);
    vec4 channel = vec4(1.0 - ahead.x, ahead.x, 1.0 - ahead.x, ahead.x) * vec4(vec2(1.0 - ahead.y), ahead.yy) * 255.0;
    LOOP for (int i = 0; i < 64; i++) {
        vec3 at = start + t * heading, cell = floor(at + 0.01 * sense);
        float layer = clamp(cell.z, 0.0, GAP_CELLS.z - 1.0) + ahead.z * GAP_CELLS.z;
        vec3 coordinates = (vec3(cell.xy, layer) + 0.5) / (GAP_CELLS * vec3(1.0, 1.0, 2.0));
        float gap = dot(textureLod(gap_texture, coordinates, 0.0), channel);
        vec3 exits = (gap - abs(at - (cell + 1.0 - ahead))) * cell_length;
        t += max(min(exits.x, min(exits.y, exits.z)), 0.0);
        if (gap < 0.5 || t >= end)
            break;
    }
    return vec2(min(t, 2.0 * end), 4.0 * end);
}

#else

// cones.frag found these.
#define gap_starts stage2
#define gap_ends stage8
uniform sampler2D gap_starts;
uniform sampler2D gap_ends;

vec2 leap(vec3 ray, float t, float end)
{
    vec2 at = gl_FragCoord.xy * ONCE(march.cones).xy;
    float scale = ONCE(march.low).w / GAP_RANGE;
    vec4 starts = textureLod(gap_starts, at, 0.0) * scale, begun = step(starts, vec4(t));
    vec4 reached = textureLod(gap_ends, at, 0.0) * scale * begun, later = starts + 4.0 * end * begun;
    return vec2(max(max(max(reached.x, reached.y), max(reached.z, reached.w)), t), min(min(later.x, later.y), min(later.z, later.w)));
}

#endif
