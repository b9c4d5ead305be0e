// The bevelled dodecahedron round the eye. Each vertex names the faces whose planes are marched there.
#include "include/march_varyings.glsl"
UNIFORMS(march_vertex_uniforms, solid);

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 faces;
layout(location = 2) in vec3 weights;

const float BEHIND = 1.8; // radians from the view; a triangle that crosses the cylinder's seam lies wholly past it

// Unrolled onto a curved grid, with its edges kept straight. What is behind the eye is sent past the far plane.
vec4 unrolled(grid_projection onto)
{
    float heading = atan(dot(position.xz, vec2(onto.ahead.z, -onto.ahead.x)), dot(position.xz, onto.ahead.xz));
    vec2 at = vec2(heading, position.y / length(position.xz)) * onto.mapping.xy + onto.mapping.zw;
    return vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, abs(heading) / BEHIND, 1.0);
}

void main()
{
    first_planes = solid.planes[int(faces.x)];
    second_planes = solid.planes[int(faces.y)];
    third_planes = solid.planes[int(faces.z)];
    family_weights = weights;
    SET_POSITION(solid.onto.ahead.w > 0.5 ? unrolled(solid.onto) : solid.onto.clip_from_world * vec4(position, 1.0));
}
