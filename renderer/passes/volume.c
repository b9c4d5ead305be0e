/* The media, marched at reduced resolution through planes that stay fixed in the moving air. */
#include "geometry/dodecahedron.h"
#include "passes/lights.h"
#include "passes/medium.h"
#include "passes/passes.h"

#include <string.h>

enum { BOUNDS_STAGE = 3 };

/* Planes repeat after this many periods, whatever the stride, so the eye's place is reduced by it. */
#define PLANE_CYCLE 8192.0

/* Sharpening raises aliasing too, so a fine march, which has little blur to undo, gets less. */
#define SHARPENING 0.11
#define COARSE_MARCH 0.22

#define MIST_COLUMNS 0.62 /* against those of other media */
#define MIST_ROWS 1.18

/* Texels past a pixel that are read for it: by sharpening and enlarging, or beside a mesh. */
enum { FILTER_MARGIN = 2, BORROWING_MARGIN = 5 };

/* What a march writes. */
enum { FAR_RESULT, DEPTHS, NEAR_RESULT };

/* What all the media in a frame share. */
typedef struct volume_pass {
    const frame *now;
    const frame_images *images;
    daylight day;
    extent size;
    double farthest; /* the distance at which the last of them ends */
    int target_count;
} volume_pass;

static void *create_solid(const frame *now, const void *bevel)
{
    blend_vertex vertices[DODECAHEDRON_VERTICES];
    uint32_t indices[DODECAHEDRON_VERTICES];
    dodecahedron_build(*(const double *)bevel, vertices);
    for (uint32_t i = 0; i < DODECAHEDRON_VERTICES; i++)
        indices[i] = i;
    const gpu_geometry_desc desc = {
        {3, 3, 3}, vertices, indices, DODECAHEDRON_VERTICES, DODECAHEDRON_VERTICES};
    return gpu_geometry_create(now->gpu, &desc, now->report);
}

/* Planes that follow the view would give each face of a skybox different ones. */
static sampler sampler_of(const frame *now)
{
    const sampler chosen = (sampler)now->scene->sampling.sampler;
    return now->purpose != FRAME_PICTURE || chosen == SAMPLER_REFERENCE ? SAMPLER_STRUCTURED : chosen;
}

static double end_of(const frame *now, const medium_measures *measures)
{
    if (measures->shape != MEDIUM_BOX)
        return measures->range;
    const dvec3 from_centre = dvec3_sub(eye_in_medium(now, measures), dvec3_scale(measures->size, 0.5));
    return dvec3_length(from_centre) + dvec3_length(measures->size) / 2;
}

/* The other samplers use the same march, with one family of planes that faces the camera. */
static march_vertex_uniforms place_planes(const frame *now, const march_grid *grid,
                                          const medium_measures *measures)
{
    /* Any finer, and the stride at the far end would outgrow the cycle. */
    const double period =
        fmax(measures->period, end_of(now, measures) / (measures->even_periods * PLANE_CYCLE / 8));
    march_vertex_uniforms solid = {.onto = march_grid_projection(now, grid)};
    for (int face = 0; face < FACE_COUNT; face++) {
        const plane_family family =
            medium_planes(measures, sampler_of(now), face, &now->scene->camera, &now->view, now->time);
        solid.planes[face] =
            pack(dvec3_scale(family.normal, 1 / period), remainder(family.eye_place / period, PLANE_CYCLE));
    }
    return solid;
}

/* Returns how many slots are used. Spots with shadows keep the slots of their maps. */
static int add_lamps(const volume_pass *pass, march_uniforms *uniforms)
{
    const stratus_scene *scene = pass->now->scene;
    const light *lights[SCENE_LIGHTS];
    const int light_count = lights_in_order(scene, lights);
    const dvec3 black = {0, 0, 0};
    int count = 0;
    for (int i = 0; i < light_count; i++) {
        const double scatter = lights[i]->scatter;
        if (lights[i] != scene_sun(scene) && (scatter > 0 || scene_has_shadow(scene, lights[i])))
            uniforms->lights[count++] =
                light_terms_of(pass->now, lights[i], black, (dvec3){scatter, scatter, scatter}, black);
    }
    return count;
}

static march_uniforms uniforms_of(const volume_pass *pass, const medium_measures *measures)
{
    const frame *now = pass->now;
    const stratus_scene *scene = now->scene;
    const medium *settings = measures->settings;
    const light *sun = scene_sun(scene);
    const double end = end_of(now, measures);
    dvec3 low = dvec3_scale(eye_in_medium(now, measures), -1), high = dvec3_add(low, measures->size);
    if (measures->shape != MEDIUM_BOX) {
        low.x = low.z = -end;
        high.x = high.z = end;
    }
    const bool own_ambient = !is_automatic(settings->ambient.x);
    return (march_uniforms){
        .rays = pass->images->grid.rays,
        .air = pass->day.air,
        .low = pack(low, end),
        .high = pack(high, 1 / measures->range),
        .marching = pack4(measures->even_periods, 1 / frame_distance_scale(now), 1.0 / pass->size.width,
                          1.0 / pass->size.height),
        .choices = pack4(1, scene->sampling.debug, 4096 / pass->farthest, 0),
        .sunlight = pack(dvec3_scale(pass->day.sunlight, sun ? sun->scatter : 0), settings->anisotropy),
        .skylight = pack(own_ambient ? settings->ambient : pass->day.above,
                         IS_ON(scene->output) && IS_ON(scene->sky)),
        .groundlight = pack(own_ambient ? dvec3_scale(settings->ambient, 0.4) : pass->day.below, 0),
        .albedo = pack(settings->albedo, 0),
        .shadows = pass->images->shadows.uniforms,
    };
}

/* There are three sets of targets: two that are merged, and one to take the result. */
static bool make_targets(const volume_pass *pass, int set, gpu_pass *out)
{
    *out = (gpu_pass){0};
    for (int i = 0; i < pass->target_count; i++) {
        const target_use use = (target_use)(TARGET_VOLUMES + set * GPU_TARGETS + i);
        out->targets[i] = frame_target(pass->now, use, pass->size, GPU_RGBA16F, GPU_LINEAR);
        if (!out->targets[i])
            return false;
    }
    return true;
}

static bool march(const volume_pass *pass, const medium_measures *measures, const gpu_pass *targets)
{
    static const cache_kind solids = {create_solid, destroy_geometry, false};
    static const int runs[] = {PENTAGON_VERTICES, EDGE_VERTICES, CORNER_VERTICES};
    const frame *now = pass->now;
    const frame_images *images = pass->images;
    const march_vertex_uniforms solid = place_planes(now, &images->grid, measures);
    march_uniforms uniforms = uniforms_of(pass, measures);
    const bool scatters = dvec3_length(measures->settings->albedo) > 0;
    const int lamps = scatters ? add_lamps(pass, &uniforms) : 0,
              spots = scatters ? spot_variant(&images->shadows) : 0;
    const gpu_program *program =
        frame_program(now, "march.vert", "march-shape%d-meshes%d-lights%d-sun%d-spots%d.frag",
                      measures->shape, images->meshes != NULL,
                      lamps > 2 || spots > 1 ? MOST_LIGHTS
                      : lamps                ? 2
                                             : 0,
                      scatters && images->shadows.has_sun, spots);
    gpu_draw_call call = {.program = program,
                          .geometry = CACHE_FETCH(now, solids, now->scene->sampling.bevel),
                          .vertex_uniforms = GPU_UNIFORMS(solid),
                          .fragment_uniforms = GPU_UNIFORMS(uniforms),
                          .stages = {[BOUNDS_STAGE] = images->bounds}};
    memcpy(&call.stages[SHADOW_STAGE], images->shadows.maps, sizeof images->shadows.maps);
    if (!call.program || !call.geometry || !medium_prepare(now, measures, &pass->day, &uniforms, call.stages))
        return false;
    uniforms.shape_eye.w = (float)(sampler_of(now) == SAMPLER_JITTERED);

    if (measures->shape == MEDIUM_CUMULUS && !draw_cones(now, &images->grid, &uniforms, call.stages))
        return false;
    gpu_begin_pass(now->gpu, targets);
    for (int run = 0; run < COUNT_OF(runs); run++) {
        uniforms.choices.x = sampler_of(now) == SAMPLER_STRUCTURED ? (float)run + 1 : 1;
        call.first_index += call.index_count;
        call.index_count = runs[run];
        gpu_draw(now->gpu, &call);
    }
    return true;
}

static bool merge(const volume_pass *pass, const gpu_pass *first, const gpu_pass *second,
                  const gpu_pass *merged)
{
    const filter_uniforms uniforms = {pack4(1.0 / pass->size.width, 1.0 / pass->size.height, 0, 0)};
    gpu_draw_call call = {.program = frame_program(pass->now, "screen.vert", "merge-meshes%d.frag",
                                                   pass->images->meshes != NULL),
                          .fragment_uniforms = GPU_UNIFORMS(uniforms)};
    for (int i = 0; i < GPU_TARGETS; i++) {
        call.stages[i] = first->targets[i];
        call.stages[GPU_TARGETS + i] = second->targets[i];
    }
    return frame_fill_all(pass->now, merged, call);
}

static const gpu_texture *sharpen(const volume_pass *pass, const gpu_texture *marched, double resolution)
{
    const double strength = SHARPENING * fmin(pow(COARSE_MARCH / resolution, 2), 1);
    const filter_uniforms uniforms = {pack4(1.0 / pass->size.width, 1.0 / pass->size.height, strength, 0)};
    const gpu_draw_call call = {.program = frame_program(pass->now, "screen.vert", "sharpen.frag"),
                                .fragment_uniforms = GPU_UNIFORMS(uniforms),
                                .stages = {marched}};
    gpu_texture *target = frame_target(pass->now, TARGET_SHARPENED, pass->size, GPU_RGBA16F, GPU_LINEAR);
    return frame_fill(pass->now, target, call) ? target : NULL;
}

static march_grid choose_grid(const frame *now, const frame_images *images, const medium_measures *media,
                              int count, double resolution)
{
    if (resolution >= 1 || now->purpose != FRAME_PICTURE)
        return march_grid_flat(now, frame_extent(now, resolution));
    if (count_of_shape(media, count, MEDIUM_CUMULUS) > 0)
        return march_grid_curved(now, resolution, images->meshes ? BORROWING_MARGIN : FILTER_MARGIN);

    /* Mist lies in flat sheets, so where it meets the ground rows count for far more than columns. A spot's
     * shafts run every way. */
    const bool in_sheets = count_of_shape(media, count, MEDIUM_MIST) == count && images->meshes &&
                           images->shadows.spot_count == 0 && is_automatic(now->scene->sampling.resolution);
    return march_grid_flat(
        now, (extent){frame_extent(now, in_sheets ? MIST_COLUMNS * resolution : resolution).width,
                      frame_extent(now, in_sheets ? MIST_ROWS * resolution : resolution).height});
}

bool draw_volume(const frame *now, frame_images *images)
{
    medium_measures media[SCENE_MEDIA];
    const int count = scene_media(now->scene, media);
    if (count == 0)
        return true;
    const sampling *settings = &now->scene->sampling;
    const double resolution =
        now->purpose == FRAME_PICTURE
            ? march_resolution(settings, count_of_shape(media, count, MEDIUM_CUMULUS) > 0,
                               now->picture_height)
            : or_else(settings->resolution, 1);
    images->march_resolution = resolution;
    images->grid = choose_grid(now, images, media, count, resolution);
    volume_pass pass = {.now = now,
                        .images = images,
                        .day = daylight_of(now->scene),
                        .size = images->grid.size,
                        .target_count = 1 + (images->meshes ? NEAR_RESULT
                                             : count > 1    ? DEPTHS
                                                            : FAR_RESULT)};
    for (int i = 0; i < count; i++)
        pass.farthest = fmax(pass.farthest, end_of(now, &media[i]));
    images->farthest_bound = fmin(pass.farthest * frame_distance_scale(now), NO_MESH);

    gpu_pass so_far, next, merged;
    if (!draw_bounds(now, images) || !make_targets(&pass, 0, &so_far) || !march(&pass, &media[0], &so_far))
        return false;
    for (int i = 1; i < count; i++) {
        if (!make_targets(&pass, 2, &next) || !make_targets(&pass, i % 2, &merged) ||
            !march(&pass, &media[i], &next) || !merge(&pass, &so_far, &next, &merged))
            return false;
        so_far = merged;
    }
    images->far_volume = so_far.targets[FAR_RESULT];
    images->near_volume = so_far.targets[NEAR_RESULT];
    /* Beside a mesh, neighbouring texels end at different depths, which sharpening would turn into a halo. */
    if (!images->meshes && resolution <= 0.5)
        images->far_volume = sharpen(&pass, images->far_volume, resolution);
    return images->far_volume != NULL;
}
