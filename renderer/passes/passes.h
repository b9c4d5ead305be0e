/* The passes, in the order that a frame runs them. One with nothing to draw leaves its images null. */
#ifndef PASSES_PASSES_H
#define PASSES_PASSES_H

#include "passes/march_grid.h"
#include "passes/outline.h"

enum { SHADOW_STAGE = 4 }; /* of the sun's map; the spots' follow */

typedef struct shadow_maps {
    shadow_set uniforms;
    bool has_sun;
    int spot_count;
    const gpu_texture
        *maps[1 + SPOT_SHADOW_COUNT]; /* if there is any, none is null; the spare ones cast nothing */
} shadow_maps;

/* How many spots' maps a shader reads. */
static inline int spot_variant(const shadow_maps *shadows)
{
    return shadows->spot_count > 1 ? SPOT_SHADOW_COUNT : shadows->spot_count;
}

typedef struct frame_images {
    shadow_maps shadows;
    const gpu_texture *meshes;                 /* colour, and distance along the ray */
    const gpu_texture *glass, *glass_distance; /* blended meshes, premultiplied; the nearest of them */
    outline outline;
    const gpu_texture *sky;
    /* The volume's light and transmittance. With meshes, `bounds` holds two distances for each texel, and the
     * volume is given as far as each. */
    const gpu_texture *far_volume, *near_volume, *bounds;
    double farthest_bound, march_resolution;
    march_grid grid;
    const gpu_texture *picture;
} frame_images;

bool draw_shadows(const frame *now, const piece_list *pieces, frame_images *images);
bool draw_meshes(const frame *now, const piece_list *pieces, frame_images *images);
bool draw_sky(const frame *now, frame_images *images);
bool draw_volume(const frame *now, frame_images *images);
bool draw_composite(const frame *now, frame_images *images);

/* Steps of the volume pass. The cones complete the uniforms and stages for marching cumulus. */
bool draw_bounds(const frame *now, frame_images *images);
bool draw_cones(const frame *now, const march_grid *grid, march_uniforms *marching,
                const gpu_texture *stages[GPU_STAGES]);

/* All of the passes, with antialiasing. */
bool draw_scene(const frame *now, frame_images *images);

int supersampling_of(const stratus_scene *scene); /* samples along each side of a pixel */

/* In their place: a ps.1.x program over the whole picture, with the scene's stages as its rig. */
bool draw_rig(const frame *now, const stratus_ps1x *program, frame_images *images);

#endif
