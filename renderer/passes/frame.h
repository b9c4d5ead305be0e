/* What every pass is given, and what they all need from it. */
#ifndef PASSES_FRAME_H
#define PASSES_FRAME_H

#include "glsl/include/uniforms.h"
#include "passes/cache.h"
#include "scene/view.h"

/* A skybox's faces have no meshes, and are drawn at full resolution so that they meet without seams. */
typedef enum frame_purpose { FRAME_PICTURE, FRAME_SKYBOX } frame_purpose;

/* A tile's place and size are multiples of this, and its resolutions are rounded to multiples of its inverse.
 */
enum { TILE_GRID = 48 };

typedef struct pass_watcher {
    void (*starting)(void *user, const char *pass);
    void *user;
} pass_watcher;

struct frame {
    gpu_device *gpu;
    cache *cache;
    stratus_report *report;
    pass_watcher watcher;
    const stratus_scene *scene;
    view view;
    double time;
    int width, height;
    int picture_height; /* of the whole, which decides automatic resolutions */
    frame_purpose purpose;
    bool is_tile;
    view whole_view; /* only of a tile */
    bool as_light;   /* before exposure and tone mapping */
};

typedef enum target_use {
    TARGET_PICTURE,
    TARGET_FILTERED,
    TARGET_MESHES,
    TARGET_HOST_COLORS,
    TARGET_GLASS,
    TARGET_GLASS_DISTANCE,
    TARGET_DEPTH,
    TARGET_HORIZON,
    TARGET_COMBINED,
    TARGET_SKY,
    TARGET_TIGHT_BOUNDS,
    TARGET_BOUNDS,
    TARGET_GAP_STARTS,
    TARGET_GAP_ENDS,
    TARGET_SHARPENED,
    TARGET_SHADOWS,                                          /* the first of several */
    TARGET_VOLUMES = TARGET_SHADOWS + 1 + SPOT_SHADOW_COUNT, /* likewise */
} target_use;

typedef struct extent {
    int width, height;
} extent;

extent frame_extent(const frame *now, double resolution); /* a fraction of the picture's, rounded up */

/* These return NULL on failure, with the frame's report filled in. */
gpu_texture *frame_target(const frame *now, target_use use, extent size, gpu_format format,
                          gpu_filter filter);
const gpu_program *frame_program(const frame *now, const char *vertex_variant, const char *fragment_format,
                                 ...);
const gpu_geometry *frame_quad(const frame *now);

/* Runs a fragment shader over all of a target. `call` gives the program, uniforms and stages; a null target
 * or program means that making it failed. */
bool frame_fill(const frame *now, gpu_texture *target, gpu_draw_call call);
bool frame_fill_all(const frame *now, const gpu_pass *pass, gpu_draw_call call);

/* Tells the watcher, if there is one, which pass comes next. */
bool frame_announce(const frame *now, const char *pass);

ray_grid frame_rays(const frame *now, extent size);
float4x4 view_clip_matrix(const view *eye, double near_plane, double far_plane);

/* The mesh target's alpha for one unit of distance. */
double frame_distance_scale(const frame *now);

static inline float4 pack(dvec3 xyz, double w)
{
    return (float4){{(float)xyz.x, (float)xyz.y, (float)xyz.z, (float)w}};
}

static inline float4 pack4(double x, double y, double z, double w)
{
    return pack((dvec3){x, y, z}, w);
}

#endif
