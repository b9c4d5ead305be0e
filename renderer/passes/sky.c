/* The sky: a ps.1.x program on a dome, finished with haze and the sun. docs/sky.md lists its registers. */
#include "geometry/dome.h"
#include "passes/combiner.h"
#include "passes/daylight.h"
#include "passes/passes.h"
#include "passes/textures.h"
#include "procedural/noise.h"
#include "procedural/sky_layer.h"
#include "scene/medium.h"

#include <string.h>

enum { HORIZON_STAGE = 2, HORIZON_SIZE = 192 };

/* ps.1.4 guarantees coordinates only to 8. This leaves room for the scroll (0.5) and the perturbation (1). */
#define MOST_TILES_TO_HORIZON 6.5

/* How fast the perturbation scrolls, as a share of the wind. */
#define COUNTER_SCROLL (-0.6)

#define SKY_OVER_MARCH 1.5 /* the ratio of their resolutions */

static void *create_dome(const frame *now, const void *recipe)
{
    (void)recipe;
    vec3s vertices[DOME_VERTICES];
    uint32_t indices[DOME_INDICES];
    dome_build(vertices, indices);
    const gpu_geometry_desc desc = {{3}, vertices, indices, DOME_VERTICES, DOME_INDICES};
    return gpu_geometry_create(now->gpu, &desc, now->report);
}

typedef struct field_recipe {
    int pattern;
    uint32_t seed;
} field_recipe;

static void *create_field(const frame *now, const void *recipe)
{
    const field_recipe *wanted = recipe;
    layer_field *field = allocate(1, sizeof *field, now->report);
    if (field)
        layer_field_generate(field, (layer_pattern)wanted->pattern, wanted->seed);
    return field;
}

typedef struct layer_recipe {
    const layer_field *field;
    const asset *own;
    uint64_t fingerprint;
    double coverage;
    dvec3 to_sun;
} layer_recipe;

static void *create_layer(const frame *now, const void *recipe)
{
    const layer_recipe *wanted = recipe;
    const stratus_image *own = wanted->own ? &wanted->own->image : NULL;
    stratus_image painted = {0};
    if (!stratus_image_create(&painted, own ? own->width : LAYER_SIZE, own ? own->height : LAYER_SIZE,
                              now->report))
        return NULL;
    layer_paint(wanted->field, wanted->own, wanted->coverage, wanted->to_sun, &painted);
    gpu_texture *texture = texture_with_mipmaps(now, &painted, (bool[]){true, true});
    stratus_image_free(&painted);
    return texture;
}

static const gpu_texture *layer_texture(const frame *now, int index, dvec3 to_sun)
{
    static const cache_kind fields = {create_field, destroy_memory, false};
    static const cache_kind textures = {create_layer, destroy_texture, false};
    const layer *sheet = &now->scene->layers[index];
    const field_recipe pattern = {sheet->pattern, mix_seeds((uint32_t)sheet->seed, (uint32_t)index)};
    const layer_recipe recipe = {CACHE_FETCH(now, fields, pattern), sheet->texture,
                                 sheet->texture ? sheet->texture->fingerprint : 0, now->scene->sky.coverage,
                                 to_sun};
    return recipe.field ? CACHE_FETCH(now, textures, recipe) : NULL;
}

static layer_mapping mapping_of(const frame *now, const layer *sheet)
{
    const double height = fmin(sheet->height / sheet->scale, MOST_TILES_TO_HORIZON);
    const cap shell = cap_of(height, fmin(DOME_REACH * height, MOST_TILES_TO_HORIZON));
    const double eye[2] = {now->view.eye.x, now->view.eye.z};
    layer_mapping mapping = {.shell = pack4(shell.radius, shell.eye_height, 0, 0)};
    for (int axis = 0; axis < 2; axis++) {
        const double blown = sheet->offset[axis] + sheet->wind[axis] * now->time;
        mapping.offsets.raw[axis] = (float)remainder((eye[axis] - blown) / sheet->scale, 1);
        mapping.offsets.raw[2 + axis] =
            (float)remainder((eye[axis] - COUNTER_SCROLL * blown) / sheet->scale, 1);
    }
    return mapping;
}

static stratus_ps1x_constants constants_of(const stratus_scene *scene, dvec3 to_sun)
{
    float4 values[STRATUS_PS1X_CONSTANTS];
    for (int i = 0; i < SCENE_LAYERS; i++) {
        const layer *sheet = &scene->layers[i];
        values[1 + 2 * i] = pack4(sheet->perturbation, sheet->perturbation, 0, 0);
        values[2 + 2 * i] = pack(sheet->color, sheet->opacity);
        values[5 + i] = pack(sheet->shade, sheet->opacity);
    }
    values[0] = values[1];
    values[7] = pack(to_sun, 0);
    stratus_ps1x_constants constants = {0};
    memcpy(constants.c, values, sizeof constants.c);
    return constants;
}

static const gpu_texture *draw_horizon(const frame *now, const daylight *day)
{
    const horizon_uniforms uniforms = {day->air, pack4(1.0 / HORIZON_SIZE, 0, 0, 0)};
    gpu_texture *target =
        frame_target(now, TARGET_HORIZON, (extent){HORIZON_SIZE, HORIZON_SIZE}, GPU_RGBA8, GPU_LINEAR);
    const gpu_draw_call call = {.program = frame_program(now, "screen.vert", "horizon.frag"),
                                .fragment_uniforms = GPU_UNIFORMS(uniforms)};
    return frame_fill(now, target, call) ? target : NULL;
}

static const gpu_texture *draw_dome(const frame *now, const daylight *day, extent size)
{
    static const cache_kind domes = {create_dome, destroy_geometry, true};
    const stratus_scene *scene = now->scene;
    const stratus_ps1x *program = scene->sky.program->program;
    const unsigned sampled = stratus_ps1x_describe(program).sampled_stages;

    dome_uniforms dome = {.clip_from_world = view_clip_matrix(&now->view, 1e-3, 1e3), .air = day->air};
    gpu_draw_call call = {.geometry = cache_fetch(now, &domes, "", 0), .vertex_uniforms = GPU_UNIFORMS(dome)};
    for (int i = 0; i < SCENE_LAYERS; i++)
        dome.layers[i] = mapping_of(now, &scene->layers[i]);
    for (int i = 0; i <= HORIZON_STAGE; i++) {
        if (!(sampled >> i & 1) || scene->stages[i].texture)
            continue;
        call.stages[i] = i == HORIZON_STAGE ? draw_horizon(now, day) : layer_texture(now, i, day->to_sun);
        if (!call.stages[i])
            return NULL;
    }
    stratus_ps1x_constants constants = constants_of(scene, day->to_sun);
    gpu_texture *target = frame_target(now, TARGET_COMBINED, size, GPU_RGBA8, GPU_NEAREST);
    if (!target || !call.geometry ||
        !combiner_prepare(now, "dome.vert", program, GPU_MIPMAP, &constants, &call))
        return NULL;
    gpu_begin_pass(now->gpu, &(gpu_pass){.targets = {target}, .clear = true});
    gpu_draw(now->gpu, &call);
    return target;
}

typedef struct panorama_recipe {
    const panorama *image;
    uint64_t fingerprint;
} panorama_recipe;

static void *create_panorama(const frame *now, const void *recipe)
{
    const panorama *image = ((const panorama_recipe *)recipe)->image;
    const gpu_texture_desc desc = {.format = image->is_light ? GPU_RGBA16F : GPU_RGBA8,
                                   .filter = GPU_LINEAR,
                                   .repeat = {!image->is_cube},
                                   .width = image->width,
                                   .height = image->height,
                                   .depth = 1,
                                   .texels = image->texels};
    return gpu_texture_create(now->gpu, &desc, now->report);
}

static bool draw_panorama(const frame *now, const asset *file, frame_images *images)
{
    static const cache_kind panoramas = {create_panorama, destroy_texture, false};
    const panorama *image = &file->panorama;
    const panorama_recipe recipe = {image, file->fingerprint};
    const extent size = frame_extent(now, or_else(now->scene->sky.resolution, 1));
    const panorama_uniforms uniforms = {
        frame_rays(now, size), pack4(1 - 4.0 / image->height, image->is_light, IS_ON(now->scene->output), 0)};
    const gpu_draw_call call = {.program =
                                    frame_program(now, "screen.vert", "panorama-cube%d.frag", image->is_cube),
                                .fragment_uniforms = GPU_UNIFORMS(uniforms),
                                .stages = {CACHE_FETCH(now, panoramas, recipe)}};
    gpu_texture *target = frame_target(now, TARGET_SKY, size, GPU_RGBA16F, GPU_LINEAR);
    images->sky = target;
    return call.stages[0] && frame_fill(now, target, call);
}

/* Alone with media, the sky need be little sharper than the softest of them. */
static double automatic_resolution(const frame *now, const frame_images *images)
{
    medium_measures media[SCENE_MEDIA];
    if (now->purpose != FRAME_PICTURE)
        return 1;
    if (!images->meshes && scene_media(now->scene, media) > 0)
        return fmin(SKY_OVER_MARCH * march_resolution(&now->scene->sampling, false, now->picture_height), 1);
    return fmin(fmax(360.0 / now->picture_height, 0.5), 1);
}

bool draw_sky(const frame *now, frame_images *images)
{
    const sky *settings = &now->scene->sky;
    if (!IS_ON(*settings))
        return true;
    if (settings->image)
        return draw_panorama(now, settings->image, images);
    const daylight day = daylight_of(now->scene);
    const extent size = frame_extent(now, or_else(settings->resolution, automatic_resolution(now, images)));
    const gpu_texture *combined = draw_dome(now, &day, size);
    if (!combined)
        return false;

    const double chord = 2 * sin(radians(settings->sun_size / 4));
    const sky_uniforms uniforms = {
        .rays = frame_rays(now, size),
        .air = day.air,
        .sun = pack(dvec3_scale(day.sunlight, chord > 0 ? 0.35 : 0), fmax(chord * chord, 1e-20)),
        .sizing = pack4(1.0 / size.width, 1.0 / size.height, sin(radians(settings->haze)),
                        3 * now->view.half_height / size.height),
    };
    gpu_texture *target = frame_target(now, TARGET_SKY, size, GPU_RGBA16F, GPU_LINEAR);
    images->sky = target;
    return frame_fill(now, target,
                      (gpu_draw_call){.program = frame_program(now, "screen.vert", "sky-linear%d.frag",
                                                               IS_ON(now->scene->output)),
                                      .fragment_uniforms = GPU_UNIFORMS(uniforms),
                                      .stages = {combined}});
}
