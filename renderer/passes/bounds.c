/* The two distances that each texel of the reduced march goes to, found from the meshes. */
#include "passes/passes.h"

/* As SOURCE in bounds.frag. */
typedef enum bounds_source { FROM_MESHES, FROM_MESHES_AND_GLASS, FROM_NEIGHBOURS } bounds_source;

static const gpu_texture *reduce(const frame *now, const frame_images *images, bounds_source kind,
                                 const gpu_texture *source)
{
    const extent size = images->grid.size;
    const double width = source->desc.width, height = source->desc.height;
    const float farthest = (float)images->farthest_bound;
    const bounds_uniforms uniforms = {
        .source = pack4(1 / width, 1 / height, width / size.width, height / size.height),
        .farthest = {{farthest}},
        .rays = images->grid.rays,
        .clip_from_world = view_clip_matrix(&now->view, 1, 2)};
    gpu_texture *target = kind == FROM_NEIGHBOURS
                              ? frame_target(now, TARGET_BOUNDS, size, GPU_RGBA16F, GPU_LINEAR)
                              : frame_target(now, TARGET_TIGHT_BOUNDS, size, GPU_RGBA16F, GPU_NEAREST);
    const gpu_draw_call call = {.program =
                                    frame_program(now, "screen.vert", "bounds-source%d-curved%d.frag", kind,
                                                  images->grid.is_curved && kind != FROM_NEIGHBOURS),
                                .fragment_uniforms = GPU_UNIFORMS(uniforms),
                                .stages = {source, images->glass_distance}};
    const gpu_pass pass = {.targets = {target}, .clear = true, .clear_color = {farthest, farthest}};
    /* The outline is in the picture's shape, which only a flat grid shares. */
    const outline meshes = images->grid.is_curved ? (outline){0} : images->outline;
    return outline_fill(now, &meshes, &pass, &call, NULL) ? target : NULL;
}

bool draw_bounds(const frame *now, frame_images *images)
{
    if (!images->meshes)
        return true;
    images->bounds =
        reduce(now, images, images->glass_distance ? FROM_MESHES_AND_GLASS : FROM_MESHES, images->meshes);
    /* A texel is blended into its neighbours' pixels too, so at an edge it needs their distances. */
    const extent size = images->grid.size;
    if (images->bounds && (images->grid.is_curved || size.width < now->width || size.height < now->height))
        images->bounds = reduce(now, images, FROM_NEIGHBOURS, images->bounds);
    return images->bounds != NULL;
}
