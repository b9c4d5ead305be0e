/* The passes in order, and the ones that put their images together. */
#include "passes/passes.h"

#include <stdlib.h>

#define TONE_KNEE 0.6 /* as in colour.glsl */

/* The least ratios of the composite's resolution to the march's. Any less shows a flat grid, and makes the
 * edges that a curved one holds still crawl over the composite's own texels. */
#define OVER_FLAT_MARCH 1.5
#define OVER_CURVED_MARCH 2.5

/* Only meshes have detail at every pixel. Without them it is cheaper to composite small and enlarge. */
static extent composite_extent(const frame *now, const frame_images *images)
{
    if (images->meshes || now->purpose != FRAME_PICTURE)
        return frame_extent(now, 1);
    const extent for_sky =
        images->sky ? (extent){images->sky->desc.width, images->sky->desc.height} : (extent){1, 1};
    const extent for_volume = frame_extent(
        now, (images->grid.is_curved ? OVER_CURVED_MARCH : OVER_FLAT_MARCH) * images->march_resolution);
    const extent needed = for_sky.height >= for_volume.height ? for_sky : for_volume;
    return needed.height > 0.6 * now->height ? frame_extent(now, 1)
                                             : needed; /* or enlarging would cost more */
}

/* `layers` counts the solid meshes and the glass. */
static const gpu_program *composite_program(const frame *now, const frame_images *images, int layers)
{
    return frame_program(now, "screen.vert", "composite-meshes%d-sky%d-volume%d-linear%d.frag", layers,
                         images->sky != NULL, (images->far_volume != NULL) + images->grid.is_curved,
                         IS_ON(now->scene->output) && !now->as_light);
}

static bool smooths_edges(const frame *now, const frame_images *images)
{
    return now->scene->camera.antialias == ANTIALIAS_EDGES && images->meshes;
}

bool draw_composite(const frame *now, frame_images *images)
{
    const extent size = composite_extent(now, images);
    const stratus_scene *scene = now->scene;
    const gpu_texture_desc marched =
        images->bounds ? images->bounds->desc : (gpu_texture_desc){.width = 1, .height = 1};
    composite_uniforms uniforms = {
        .open_alpha = pack4(!smooths_edges(now, images), 0, 0, 0),
        .marched = pack4(marched.width, marched.height, 1.0 / marched.width, 1.0 / marched.height),
        .background = pack(scene->background.color, images->farthest_bound),
        .picture = pack4(1.0 / size.width, 1.0 / size.height, exp2(scene->output.exposure),
                         scene->output.tone_map == TONE_MAP_SOFT ? TONE_KNEE : 1),
    };
    if (images->grid.is_curved)
        uniforms.lookup = march_grid_lookup(now, &images->grid, size);
    const gpu_draw_call call = {
        .program = composite_program(now, images, images->glass ? 2 : images->meshes != NULL),
        .fragment_uniforms = GPU_UNIFORMS(uniforms),
        .stages = {images->meshes, images->sky, images->far_volume, images->near_volume, images->bounds,
                   images->glass, images->glass_distance},
    };
    gpu_texture *picture = frame_target(now, TARGET_PICTURE, size, now->as_light ? GPU_RGBA16F : GPU_RGBA8,
                                        images->meshes ? GPU_NEAREST : GPU_LINEAR);
    images->picture = picture;
    gpu_draw_call in_open_sky = call;
    in_open_sky.program = composite_program(now, images, 0);
    return outline_fill(now, &images->outline, &(gpu_pass){.targets = {picture}}, &call, &in_open_sky);
}

static bool draw_passes(const frame *now, frame_images *images)
{
    piece_list pieces;
    const bool drawn = pieces_collect(now, &pieces) && frame_announce(now, "shadows") &&
                       draw_shadows(now, &pieces, images) && frame_announce(now, "meshes") &&
                       draw_meshes(now, &pieces, images);
    free(pieces.items);
    return drawn && frame_announce(now, "sky") && draw_sky(now, images) && frame_announce(now, "volume") &&
           draw_volume(now, images) && frame_announce(now, "composite") && draw_composite(now, images);
}

/* `near_meshes` is the shader within their outline, and `elsewhere` outside it. */
static bool filter_picture(const frame *now, const char *near_meshes, const char *elsewhere, int samples,
                           frame_images *images)
{
    const filter_uniforms uniforms = {
        pack4(1.0 / (samples * now->width), 1.0 / (samples * now->height), samples, 0)};
    const gpu_draw_call inside = {.program = frame_program(now, "screen.vert", "%s", near_meshes),
                                  .fragment_uniforms = GPU_UNIFORMS(uniforms),
                                  .stages = {images->picture}};
    gpu_draw_call outside = inside;
    outside.program = frame_program(now, "screen.vert", "%s", elsewhere);
    gpu_texture *picture = frame_target(now, TARGET_FILTERED, frame_extent(now, 1), GPU_RGBA8, GPU_NEAREST);
    images->picture = picture;
    return outline_fill(now, &images->outline, &(gpu_pass){.targets = {picture}}, &inside, &outside);
}

int supersampling_of(const stratus_scene *scene)
{
    const int method = scene->camera.antialias;
    return method < ANTIALIAS_2X ? 1 : 2 + method - ANTIALIAS_2X;
}

bool draw_scene(const frame *now, frame_images *images)
{
    const int method = now->purpose == FRAME_PICTURE ? now->scene->camera.antialias : ANTIALIAS_OFF;
    const int factor = method == ANTIALIAS_OFF ? 1 : supersampling_of(now->scene);
    frame drawn = *now;
    drawn.width *= factor;
    drawn.height *= factor;
    drawn.picture_height *= factor;
    if (drawn.width > STRATUS_LARGEST_IMAGE || drawn.height > STRATUS_LARGEST_IMAGE)
        return report_failure(now->report, STRATUS_BAD_INPUT,
                              "with antialias = %dx, a picture may be at most %d pixels a side", factor,
                              STRATUS_LARGEST_IMAGE / factor);
    if (!draw_passes(&drawn, images))
        return false;
    const char *resize = factor > 1 ? "resize-average1.frag" : "resize-average0.frag";
    if (smooths_edges(now, images))
        return filter_picture(now, "edges.frag", resize, 1, images);
    return (images->picture->desc.width == now->width && images->picture->desc.height == now->height) ||
           filter_picture(now, resize, resize, factor, images);
}
