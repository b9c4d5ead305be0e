/* Finds the clear air in a layer of cumulus once for each block of the march's rays. */
#include "passes/passes.h"

#include <cglm/struct.h>

/* Of the march. Until the cones are drawn, the first holds the bare shape that they read. */
enum { GAP_STARTS_STAGE = 2, GAP_ENDS_STAGE = 8 };

/* A plane through the eye and one edge of the picture. Its normal points inward. */
static dvec3 side_of(const view *seen, int index)
{
    const dvec3 normal =
        dvec3_unit(dvec3_cross(view_corner(seen, index), view_corner(seen, (index + 1) % VIEW_CORNERS)));
    return dvec3_scale(normal, copysign(1, dvec3_dot(normal, view_corner(seen, (index + 2) % VIEW_CORNERS))));
}

bool draw_cones(const frame *now, const march_grid *grid, march_uniforms *marching,
                const gpu_texture *stages[GPU_STAGES])
{
    const extent size = {(grid->size.width + GRID_BLOCK - 1) / GRID_BLOCK,
                         (grid->size.height + GRID_BLOCK - 1) / GRID_BLOCK};
    const double radius = sqrt(0.5) * (GRID_BLOCK - 1) * grid->spacing;
    marching->cones = pack4(1.0 / (GRID_BLOCK * size.width), 1.0 / (GRID_BLOCK * size.height), radius, 0);

    cone_uniforms uniforms = {.of_march = *marching};
    uniforms.of_march.rays.across = glms_vec4_scale(grid->rays.across, GRID_BLOCK);
    uniforms.of_march.rays.down = glms_vec4_scale(grid->rays.down, GRID_BLOCK);
    for (int i = 0; i < VIEW_CORNERS; i++)
        uniforms.sides[i] = pack(side_of(&now->view, i), radius + grid->margin * grid->spacing);
    const gpu_draw_call call = {.program = frame_program(now, "screen.vert", "cones.frag"),
                                .fragment_uniforms = GPU_UNIFORMS(uniforms),
                                .stages = {stages[GAP_STARTS_STAGE]}};
    const gpu_pass pass = {.targets = {frame_target(now, TARGET_GAP_STARTS, size, GPU_RGBA16F, GPU_NEAREST),
                                       frame_target(now, TARGET_GAP_ENDS, size, GPU_RGBA16F, GPU_NEAREST)}};
    stages[GAP_STARTS_STAGE] = pass.targets[0];
    stages[GAP_ENDS_STAGE] = pass.targets[1];
    return pass.targets[1] && frame_fill_all(now, &pass, call);
}
