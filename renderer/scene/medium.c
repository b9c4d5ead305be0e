#include "scene/medium.h"

#include "geometry/dodecahedron.h"

/* Periods are in voxels. Small pictures are marched more finely than `resolution`, so as to keep `rows`. */
typedef struct grade {
    double period, even_periods, resolution, rows, boldness;
} grade;

/* Cumulus has the crispest edges, and needs the most samples to hold them still. */
static grade grade_of(const sampling *settings, bool for_cumulus)
{
    static const grade grades[][2] = {
        [QUALITY_LOW] = {{0.9, 56, 1.0 / 8, 90, 0}, {0.9, 56, 1.0 / 8, 90, 1}},
        [QUALITY_MEDIUM] = {{0.64, 112, 0.2125, 153, 0}, {0.3, 112, 0.2125, 205, 0.9}},
        [QUALITY_HIGH] = {{0.3, 224, 0.42, 302, 0}, {0.22, 224, 0.42, 324, 0.7}},
    };
    static const grade converged = {1.0 / 12, 1536, 1, 0, 0};
    return settings->sampler == SAMPLER_REFERENCE ? converged : grades[settings->quality][for_cumulus];
}

double march_resolution(const sampling *settings, bool has_cumulus, int picture_height)
{
    const grade chosen = grade_of(settings, has_cumulus);
    const double least = fmax(chosen.resolution, chosen.rows / picture_height);
    const double automatic = least > 0.75 ? 1 : least; /* resampling would lose more than it saved */
    return settings->sampler == SAMPLER_REFERENCE ? automatic : or_else(settings->resolution, automatic);
}

static medium_measures measure_box(const medium *settings)
{
    const voxel_grid *grid = settings->file ? &settings->file->grid : NULL;
    const dvec3 counts = grid ? (dvec3){grid->counts[0], grid->counts[1], grid->counts[2]}
                              : (dvec3){BOX_SIDE, BOX_SIDE, BOX_SIDE};
    const dvec3 size = vector_or_else(settings->size, grid ? grid->extent : (dvec3){2, 2, 2});
    /* Left to itself, a typical line through the material is thick enough to have a lit and a dark side. */
    const double crossing =
        cbrt(size.x * size.y * size.z) * (grid ? settings->file->typical_crossing / 2 : 1);
    return (medium_measures){.shape = MEDIUM_BOX,
                             .corner = dvec3_sub(settings->center, dvec3_scale(size, 0.5)),
                             .size = size,
                             .voxel = dvec3_mul(size, dvec3_reciprocal(counts)),
                             .density = or_else(settings->density, 6 / crossing),
                             .range = HUGE_VAL};
}

static medium_measures measure_layer(const medium *settings)
{
    const bool mist = settings->shape == MEDIUM_MIST;
    const double height = settings->top - settings->base;
    const double spacing =
        or_else(settings->spacing, height * (mist ? 4 : (double)CLOUD_SIDE / CLOUDS_ACROSS / CLOUD_LAYERS));
    const dvec3 size = {spacing * CLOUDS_ACROSS, height, spacing * CLOUDS_ACROSS};
    return (medium_measures){.shape = settings->shape,
                             .corner = {settings->offset[0], settings->base, settings->offset[1]},
                             .size = size,
                             .voxel = {size.x / CLOUD_SIDE, size.y / CLOUD_LAYERS, size.z / CLOUD_SIDE},
                             .wind = {settings->wind[0], 0, settings->wind[1]},
                             .density = or_else(settings->density, (mist ? 0.3 : 130) / height),
                             .range = or_else(settings->range, 25 * spacing),
                             .edge = mist ? MIST_EDGE : 0.1 + 4.9 * settings->softness};
}

static bool has_shadows(const stratus_scene *scene)
{
    bool any = false;
    for (int i = 0; i < scene->light_count; i++)
        any |= scene->lights[i].shadow && scene->lights[i].scatter > 0;
    return any && scene->mesh_count > 0;
}

static void choose_period(const stratus_scene *scene, medium_measures *measures)
{
    const grade chosen = grade_of(&scene->sampling, measures->shape == MEDIUM_CUMULUS);
    const dvec3 voxel = measures->voxel;
    double period = chosen.period * cbrt(voxel.x * voxel.y * voxel.z);
    measures->even_periods = chosen.even_periods;
    if (measures->shape == MEDIUM_BOX) {
        /* A file's values change no faster than its voxels, and few pictures can show over 256 of them. */
        const double longest = fmax(fmax(measures->size.x, measures->size.y), measures->size.z);
        period = fmin(fmax(1.8 * period, chosen.period * longest / 140), chosen.period * longest / 32);
        measures->even_periods *= 4;
    } else if (measures->shape == MEDIUM_MIST) {
        /* Mist is smooth, but the edges of light shafts in it are not. */
        period *= has_shadows(scene) ? 3.3 : 4;
        measures->even_periods /= 10;
    }
    measures->boldness = chosen.boldness / fmax(measures->settings->detail, 1); /* deep detail is steep */
    measures->period =
        scene->sampling.sampler == SAMPLER_REFERENCE ? period : or_else(scene->sampling.period, period);
}

/* A bare [volume] means clouds, unless it is there only to say how the named media are sampled. */
static bool main_medium_is_on(const stratus_scene *scene)
{
    bool has_key = false;
    for (int i = 0; i < SECTION_KEYS; i++)
        has_key |= scene->medium.section.key_lines[i] != 0;
    return IS_ON(scene->medium) && (has_key || scene->medium_count == 0);
}

int scene_media(const stratus_scene *scene, medium_measures list[SCENE_MEDIA])
{
    int count = 0;
    for (int i = main_medium_is_on(scene) ? -1 : 0; i < scene->medium_count; i++) {
        const medium *settings = i < 0 ? &scene->medium : &scene->media[i];
        const bool is_box = settings->file || settings->shape == MEDIUM_BOX;
        if (settings->density == 0 || (!is_box && settings->coverage == 0))
            continue;
        list[count] = is_box ? measure_box(settings) : measure_layer(settings);
        list[count].settings = settings;
        choose_period(scene, &list[count++]);
    }
    return count;
}

int count_of_shape(const medium_measures *list, int count, int shape)
{
    int found = 0;
    for (int i = 0; i < count; i++)
        found += list[i].shape == shape;
    return found;
}

dvec3 medium_corner_at(const medium_measures *measures, double time)
{
    return dvec3_add(measures->corner, dvec3_scale(measures->wind, time));
}

plane_family medium_planes(const medium_measures *measures, sampler chosen, int face, const camera *lens,
                           const view *eye, double time)
{
    if (chosen != SAMPLER_STRUCTURED && chosen != SAMPLER_REFERENCE)
        return (plane_family){false, eye->forward,
                              chosen == SAMPLER_PINNED ? camera_travel(lens, measures->wind, time) : 0};
    const dvec3 normal = dodecahedron_normal(face);
    return (plane_family){true, normal,
                          dvec3_dot(normal, dvec3_sub(eye->eye, medium_corner_at(measures, time)))};
}

double stratus_scene_period(const stratus_scene *scene)
{
    medium_measures media[SCENE_MEDIA];
    return scene_media(scene, media) ? media[0].period : 0;
}
