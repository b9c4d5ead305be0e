#include "host/exchange.h"

#include "glsl/include/host_uniforms.h"
#include "host/lens.h"
#include "passes/passes.h"

enum { DEPTH_STAGE = 1 };

static host_uniforms uniforms_of(const frame *now, const stratus_host_frame *host)
{
    const output *tone = &now->scene->output;
    return (host_uniforms){.rays = frame_rays(now, frame_extent(now, 1)),
                           .pixel = pack4(1.0 / now->width, 1.0 / now->height, host->x, host->y),
                           .colours = pack4(IS_ON(*tone) && !now->as_light, tone->tone_map == TONE_MAP_SOFT,
                                            exp2(-tone->exposure), 0)};
}

/* Distant depths differ only in a float's last bits, so this part of the sum is made in doubles. */
static float4 pack_horizon(const frame *now, const host_lens *lens)
{
    const view *eye = &now->view;
    return pack4(dvec3_dot(lens->horizon, view_corner(eye, 0)),
                 dvec3_dot(lens->horizon, eye->right) * 2 * eye->half_width / now->width,
                 dvec3_dot(lens->horizon, eye->up) * -2 * eye->half_height / now->height,
                 frame_distance_scale(now));
}

static bool take_geometry(const frame *now, const gl_visit *visit, const host_lens *lens,
                          host_uniforms uniforms, frame_images *images)
{
    const extent size = frame_extent(now, 1);
    const gpu_texture *colors = frame_target(now, TARGET_HOST_COLORS, size, GPU_RGBA16F, GPU_NEAREST);
    gpu_texture *meshes = frame_target(now, TARGET_MESHES, size, GPU_RGBA16F, GPU_NEAREST);
    if (!colors)
        return false;
    gl_visit_copy_colors(visit, colors);
    const gpu_texture *depth = gl_visit_borrow_depth(visit, DEPTH_STAGE);
    uniforms.depth_at =
        pack4(1.0 / depth->desc.width, 1.0 / depth->desc.height, lens->spread < 0, lens->spread);
    uniforms.horizon = pack_horizon(now, lens);
    const bool taken =
        frame_fill(now, meshes,
                   (gpu_draw_call){.program = frame_program(now, "screen.vert", "host-taking1.frag"),
                                   .fragment_uniforms = GPU_UNIFORMS(uniforms),
                                   .stages = {colors, depth}});
    gl_visit_return_depth(visit, DEPTH_STAGE);
    images->meshes = meshes;
    return taken;
}

static bool give_picture(const frame *now, const gl_visit *visit, host_uniforms uniforms,
                         const gpu_texture *picture)
{
    const gpu_draw_call call = {.program = frame_program(now, "screen.vert", "host-taking0.frag"),
                                .geometry = frame_quad(now),
                                .fragment_uniforms = GPU_UNIFORMS(uniforms),
                                .stages = {picture}};
    if (!call.program || !call.geometry)
        return false;
    gl_visit_deliver(visit, call);
    return true;
}

bool draw_for_host(const frame *own, const gl_visit *visit, const stratus_host_frame *host)
{
    if (host->colors == STRATUS_LINEAR_LIGHT && !IS_ON(own->scene->output))
        return report_failure(
            own->report, STRATUS_BAD_INPUT,
            "linear light needs a scene with an [output] section; set output.exposure to add one");
    const clip_convention clip = {gl_visit_has_top_row_first(visit), gl_visit_has_depth_from_zero(visit)};
    host_lens lens;
    if (!lens_from_matrices(host, clip, &lens, own->report))
        return false;
    frame now = *own;
    now.view = lens.view;
    now.as_light = host->colors == STRATUS_LINEAR_LIGHT;
    const host_uniforms uniforms = uniforms_of(&now, host);
    frame_images images = {0};
    return (!host->depth_texture || take_geometry(&now, visit, &lens, uniforms, &images)) &&
           draw_sky(&now, &images) && draw_volume(&now, &images) && draw_composite(&now, &images) &&
           give_picture(&now, visit, uniforms, images.picture);
}
