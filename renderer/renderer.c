/* The public face of the passes. */
#include "renderer.h"

#include "geometry/cube.h"
#include "host/exchange.h"
#include "passes/overlay.h"
#include "passes/passes.h"
#include "scene/moment.h"

#include <stdlib.h>
#include <stratus/stratus.h>

struct stratus_renderer {
    gpu_device *gpu;
    cache cache;
    pass_watcher watcher;
    stratus_scene *moment;      /* where a scene's keyframes are applied */
    const gpu_texture *picture; /* the last one drawn, or NULL */
    bool lost;                  /* the device must be recovered before it draws again */
};

const char *stratus_version(void)
{
    return STRATUS_VERSION;
}

stratus_renderer *stratus_renderer_create(const stratus_renderer_desc *desc, stratus_report *report)
{
    stratus_renderer *renderer = allocate(1, sizeof *renderer, report);
    if (!renderer)
        return NULL;
    renderer->gpu = gpu_create(desc, report);
    if (!renderer->gpu)
        stratus_renderer_destroy(&renderer);
    return renderer;
}

void stratus_renderer_destroy(stratus_renderer **renderer)
{
    if (!*renderer)
        return;
    cache_drop_all(&(*renderer)->cache, (*renderer)->gpu);
    gpu_destroy(&(*renderer)->gpu);
    free((*renderer)->moment);
    free(*renderer);
    *renderer = NULL;
}

const stratus_device_info *stratus_renderer_info(const stratus_renderer *renderer)
{
    return gpu_info(renderer->gpu);
}

void stratus_renderer_watch(stratus_renderer *renderer, void (*starting)(void *user, const char *pass),
                            void *user)
{
    renderer->watcher = (pass_watcher){starting, user};
}

/* Every result from the device passes through here. After a failure, a target that is kept from frame to
 * frame may never have been drawn, so everything goes; the next frame can make it all from the scene. */
static bool watch_device(stratus_renderer *renderer, bool succeeded, const stratus_report *report)
{
    if (!succeeded && report->status != STRATUS_BAD_INPUT) {
        cache_drop_all(&renderer->cache, renderer->gpu);
        renderer->picture = NULL;
        renderer->lost |= report->status == STRATUS_DEVICE_LOST;
    }
    return succeeded;
}

static bool begin_drawing(stratus_renderer *renderer, const stratus_frame *wanted, frame *now,
                          stratus_report *report)
{
    if (wanted->width < 1 || wanted->height < 1 || wanted->width > STRATUS_LARGEST_IMAGE ||
        wanted->height > STRATUS_LARGEST_IMAGE)
        return report_failure(report, STRATUS_BAD_INPUT,
                              "a picture must be from 1 to %d pixels a side, not %dx%d",
                              STRATUS_LARGEST_IMAGE, wanted->width, wanted->height);
    if (renderer->lost && !gpu_recover(renderer->gpu, report))
        return false;
    renderer->lost = false;
    *now = (frame){.gpu = renderer->gpu,
                   .cache = &renderer->cache,
                   .report = report,
                   .watcher = renderer->watcher,
                   .time = wanted->time,
                   .width = wanted->width,
                   .height = wanted->height,
                   .picture_height = wanted->height};
    return true;
}

static bool begin_frame(stratus_renderer *renderer, const stratus_scene *scene, const stratus_frame *wanted,
                        frame *now, stratus_report *report)
{
    if (!begin_drawing(renderer, wanted, now, report))
        return false;
    now->scene = scene_checked_at(scene, wanted->time, &renderer->moment, report);
    if (!now->scene)
        return false;
    now->view = view_at(&now->scene->camera, wanted->time, (double)wanted->width / wanted->height);
    return true;
}

static bool end_frame(stratus_renderer *renderer, bool drawn, const frame_images *images,
                      stratus_report *report)
{
    /* After a failure the pass is still ended, but the first message is the one kept. */
    stratus_report later = {0};
    drawn = gpu_submit(renderer->gpu, false, drawn ? report : &later) && drawn;
    renderer->picture = drawn ? images->picture : NULL;
    cache_drop_unused(&renderer->cache, renderer->gpu);
    return watch_device(renderer, drawn, report);
}

bool stratus_draw(stratus_renderer *renderer, const stratus_scene *scene, const stratus_frame *wanted,
                  stratus_report *report)
{
    frame now;
    frame_images images = {0};
    return begin_frame(renderer, scene, wanted, &now, report) &&
           end_frame(renderer, draw_scene(&now, &images), &images, report);
}

/* Draws what is not a picture in itself. */
static bool draw_and_copy(stratus_renderer *renderer, const frame *now, void *texels)
{
    frame_images images = {0};
    stratus_report *report = now->report;
    const bool drawn =
        end_frame(renderer, draw_scene(now, &images), &images, report) &&
        watch_device(renderer, gpu_read(renderer->gpu, images.picture, texels, report), report);
    renderer->picture = NULL;
    return drawn;
}

bool renderer_draw_face(stratus_renderer *renderer, const stratus_scene *scene, double time,
                        const face_desc *face, void *texels, stratus_report *report)
{
    frame now;
    const int side = face->side + 2 * face->border;
    if (!begin_frame(renderer, scene, &(stratus_frame){side, side, time}, &now, report))
        return false;
    const cube_face *axes = &cube_faces[face->index];
    const double half = (double)side / face->side;
    now.view = (view){now.view.eye, axes->right, axes->up, axes->forward, half, half, 0, 0};
    now.purpose = FRAME_SKYBOX;
    now.as_light = face->as_light;
    return draw_and_copy(renderer, &now, texels);
}

bool renderer_draw_tile(stratus_renderer *renderer, const stratus_scene *scene, const stratus_frame *whole,
                        int left, int top, stratus_image *tile, stratus_report *report)
{
    frame now;
    if (!begin_frame(renderer, scene, whole, &now, report))
        return false;
    const double width = whole->width, height = whole->height;
    now.whole_view = now.view;
    now.view = view_part(&now.view, left / width, top / height, tile->width / width, tile->height / height);
    now.width = tile->width;
    now.height = tile->height;
    now.is_tile = true;
    return draw_and_copy(renderer, &now, tile->pixels);
}

bool stratus_draw_into(stratus_renderer *renderer, const stratus_scene *scene, const stratus_host_frame *host,
                       stratus_report *report)
{
    frame now;
    const stratus_frame wanted = {.width = host->width, .height = host->height, .time = host->time};
    const gl_host_target target = {host->framebuffer, host->depth_texture, host->x,
                                   host->y,           host->width,         host->height};
    gl_visit *visit = begin_frame(renderer, scene, &wanted, &now, report)
                          ? gl_visit_begin(renderer->gpu, &target, report)
                          : NULL;
    if (!visit)
        return false;
    const bool drawn = end_frame(renderer, draw_for_host(&now, visit, host), &(frame_images){0}, report);
    gl_visit_end(visit);
    return drawn;
}

bool stratus_draw_rig(stratus_renderer *renderer, const stratus_ps1x *program, const stratus_scene *rig,
                      int width, int height, stratus_report *report)
{
    frame now;
    frame_images images = {0};
    return begin_frame(renderer, rig, &(stratus_frame){.width = width, .height = height}, &now, report) &&
           end_frame(renderer, draw_rig(&now, program, &images), &images, report);
}

bool stratus_draw_overlay(stratus_renderer *renderer, const stratus_overlay *overlay, stratus_report *report)
{
    frame now;
    frame_images images = {0};
    const stratus_frame wanted = {.width = overlay->width, .height = overlay->height};
    return begin_drawing(renderer, &wanted, &now, report) &&
           end_frame(renderer, draw_overlay(&now, overlay, &images.picture), &images, report);
}

static bool check_picture(const stratus_renderer *renderer, stratus_report *report)
{
    return renderer->picture || report_failure(report, STRATUS_BAD_INPUT, "no picture has been drawn");
}

bool stratus_wait(stratus_renderer *renderer, stratus_report *report)
{
    return check_picture(renderer, report) &&
           watch_device(renderer, gpu_submit(renderer->gpu, true, report), report);
}

bool stratus_read(stratus_renderer *renderer, stratus_image *image, stratus_report *report)
{
    const gpu_texture *picture = renderer->picture;
    return check_picture(renderer, report) &&
           stratus_image_create(image, picture->desc.width, picture->desc.height, report) &&
           watch_device(renderer, gpu_read(renderer->gpu, picture, image->pixels, report), report);
}

bool stratus_present(stratus_renderer *renderer, stratus_report *report)
{
    return check_picture(renderer, report) &&
           watch_device(renderer, gpu_present(renderer->gpu, renderer->picture, report), report);
}
