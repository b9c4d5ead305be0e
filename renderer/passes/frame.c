#include "passes/frame.h"

#include <cglm/struct.h>
#include <stdarg.h>
#include <stdio.h>

extent frame_extent(const frame *now, double resolution)
{
    if (now->is_tile)
        resolution = round(resolution * TILE_GRID) / TILE_GRID;
    /* A third written as 0.3334 still means a third. */
    return (extent){(int)fmax(ceil(now->width * resolution - 0.2), 1),
                    (int)fmax(ceil(now->height * resolution - 0.2), 1)};
}

typedef struct target_recipe {
    int use, format, filter;
    extent size;
} target_recipe;

static void *create_target(const frame *now, const void *recipe)
{
    const target_recipe *wanted = recipe;
    const gpu_texture_desc desc = {.format = (gpu_format)wanted->format,
                                   .filter = (gpu_filter)wanted->filter,
                                   .width = wanted->size.width,
                                   .height = wanted->size.height,
                                   .depth = 1};
    return gpu_texture_create(now->gpu, &desc, now->report);
}

gpu_texture *frame_target(const frame *now, target_use use, extent size, gpu_format format, gpu_filter filter)
{
    static const cache_kind kind = {create_target, destroy_texture, false};
    const target_recipe recipe = {(int)use, (int)format, (int)filter, size};
    return CACHE_FETCH(now, kind, recipe);
}

typedef struct program_recipe {
    char vertex[48], fragment[80];
} program_recipe;

static void *create_program(const frame *now, const void *recipe)
{
    const program_recipe *names = recipe;
    return gpu_program_create(
        now->gpu, &(gpu_program_desc){.vertex = names->vertex, .fragment = names->fragment}, now->report);
}

const gpu_program *frame_program(const frame *now, const char *vertex_variant, const char *fragment_format,
                                 ...)
{
    static const cache_kind kind = {create_program, destroy_program, true};
    program_recipe recipe = {0};
    snprintf(recipe.vertex, sizeof recipe.vertex, "%s", vertex_variant);
    va_list arguments;
    va_start(arguments, fragment_format);
    vsnprintf(recipe.fragment, sizeof recipe.fragment, fragment_format, arguments);
    va_end(arguments);
    return CACHE_FETCH(now, kind, recipe);
}

static void *create_quad(const frame *now, const void *recipe)
{
    (void)recipe;
    static const float corners[] = {-1, 1, 1, 1, -1, -1, 1, -1};
    static const uint32_t indices[] = {0, 1, 2, 2, 1, 3};
    return gpu_geometry_create(now->gpu, &(gpu_geometry_desc){{2}, corners, indices, 4, 6}, now->report);
}

const gpu_geometry *frame_quad(const frame *now)
{
    static const cache_kind kind = {create_quad, destroy_geometry, true};
    return cache_fetch(now, &kind, "", 0);
}

bool frame_fill_all(const frame *now, const gpu_pass *pass, gpu_draw_call call)
{
    call.geometry = pass->targets[0] && call.program ? frame_quad(now) : NULL;
    if (!call.geometry)
        return false;
    gpu_begin_pass(now->gpu, pass);
    gpu_draw(now->gpu, &call);
    return true;
}

bool frame_fill(const frame *now, gpu_texture *target, gpu_draw_call call)
{
    /* A ps.1.x program may discard pixels, which must then have a defined colour. */
    return frame_fill_all(
        now, &(gpu_pass){.targets = {target}, .clear = call.program && call.program->has_combiner}, call);
}

bool frame_announce(const frame *now, const char *pass)
{
    if (!now->watcher.starting)
        return true;
    const bool finished = gpu_submit(now->gpu, true, now->report);
    now->watcher.starting(now->watcher.user, pass);
    return finished;
}

ray_grid frame_rays(const frame *now, extent size)
{
    const dvec3 right = dvec3_scale(now->view.right, now->view.half_width);
    const dvec3 up = dvec3_scale(now->view.up, now->view.half_height);
    return (ray_grid){.corner = pack(view_corner(&now->view, 0), 0),
                      .across = pack(dvec3_scale(right, 2.0 / size.width), 0),
                      .down = pack(dvec3_scale(up, -2.0 / size.height), 0)};
}

float4x4 view_clip_matrix(const view *eye, double near_plane, double far_plane)
{
    const double depth_scale = (far_plane + near_plane) / (far_plane - near_plane);
    const dvec3 right = dvec3_sub(eye->right, dvec3_scale(eye->forward, eye->shift_right));
    const dvec3 up = dvec3_sub(eye->up, dvec3_scale(eye->forward, eye->shift_up));
    const float4x4 rows = {.col = {
                               pack(dvec3_scale(right, 1 / eye->half_width), 0),
                               pack(dvec3_scale(up, 1 / eye->half_height), 0),
                               pack(dvec3_scale(eye->forward, depth_scale), -near_plane * (1 + depth_scale)),
                               pack(eye->forward, 0),
                           }};
    return glms_mat4_transpose(rows);
}

double frame_distance_scale(const frame *now)
{
    /* Centres the camera's range on 1, in the middle of a half float's. */
    const camera *settings = &now->scene->camera;
    return fmin(1 / sqrt(settings->near_plane * settings->far_plane), 16384 / settings->far_plane);
}
