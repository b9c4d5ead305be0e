#include "passes/medium.h"

#include <stdlib.h>

/* Lengths are in the shape's voxels. The tile shares no factor with the shape's, so the two never line up. */
#define DETAIL_TILE 19.3
#define COARSE_DETAIL_END 450.0
#define FINE_DETAIL_END 170.0
#define EDGE_GROWTH 0.008 /* of an edge's width, for each unit of distance */

dvec3 eye_in_medium(const frame *now, const medium_measures *measures)
{
    return dvec3_sub(now->view.eye, medium_corner_at(measures, now->time));
}

static gpu_texture *upload(const frame *now, gpu_texture_desc desc, int side, int layers)
{
    desc.kind = STRATUS_TEXTURE_VOLUME;
    desc.width = desc.height = side;
    desc.depth = layers;
    return gpu_texture_create(now->gpu, &desc, now->report);
}

static void *create_wear(const frame *now, const void *recipe)
{
    (void)recipe;
    uint8_t *texels = allocate(DETAIL_VOXELS, 4, now->report);
    if (texels && cloud_detail_generate(texels, now->report))
        return texels;
    free(texels);
    return NULL;
}

static uint8_t *fetch_wear(const frame *now)
{
    static const cache_kind wear_fields = {create_wear, destroy_memory, false};
    return cache_fetch(now, &wear_fields, "", 0);
}

/* What decides a medium's field. */
typedef struct field_recipe {
    const asset *file;
    uint64_t fingerprint;
    double amount; /* coverage, or a box's hollow */
    double detail; /* only of mist */
    int shape, seed;
} field_recipe;

static field_recipe recipe_of(const medium_measures *measures)
{
    const medium *settings = measures->settings;
    return (field_recipe){settings->file,
                          settings->file ? settings->file->fingerprint : 0,
                          measures->shape == MEDIUM_BOX ? settings->hollow : settings->coverage,
                          measures->shape == MEDIUM_MIST ? settings->detail : 0,
                          settings->shape,
                          settings->seed};
}

static void *create_field(const frame *now, const void *recipe)
{
    const field_recipe *wanted = recipe;
    if (wanted->file)
        return field_from_grid(&wanted->file->grid, now->report);
    if (wanted->shape == MEDIUM_CUMULUS)
        return cumulus_generate(wanted->amount, (uint32_t)wanted->seed, now->report);
    if (wanted->shape == MEDIUM_MIST) {
        const uint8_t *wear = fetch_wear(now);
        return wear ? mist_generate(wanted->amount, (uint32_t)wanted->seed, wear, wanted->detail, now->report)
                    : NULL;
    }
    voxel_grid box = {0};
    field *blurred =
        hollow_box_generate(wanted->amount, &box, now->report) ? field_from_grid(&box, now->report) : NULL;
    free(box.values);
    return blurred;
}

static const cache_kind fields = {create_field, destroy_memory, false};

static void *create_voxels(const frame *now, const void *recipe)
{
    const field_recipe *wanted = recipe;
    voxel_grid box = {0};
    if (!wanted->file && !hollow_box_generate(wanted->amount, &box, now->report))
        return NULL;
    const voxel_grid *grid = wanted->file ? &wanted->file->grid : &box;
    const gpu_texture_desc desc = {.kind = STRATUS_TEXTURE_VOLUME,
                                   .format = GPU_R8,
                                   .filter = GPU_LINEAR,
                                   .width = grid->counts[0],
                                   .height = grid->counts[1],
                                   .depth = grid->counts[2],
                                   .texels = grid->values};
    gpu_texture *texture = gpu_texture_create(now->gpu, &desc, now->report);
    free(box.values);
    return texture;
}

typedef struct shape_recipe {
    const field *source;
    field_lighting lighting;
    int has_thin_edges, unused;
} shape_recipe;

static void *create_shape(const frame *now, const void *recipe)
{
    const shape_recipe *wanted = recipe;
    const field *source = wanted->source;
    uint8_t *texels = allocate((size_t)field_voxels(source), 4, now->report);
    /* llvmpipe filters a clamped texture in 8 bits, whose rounding would shimmer on a thin edge, and a
     * mirrored one in floats. Inside the texture the two mean the same. */
    const gpu_texture_desc desc = {.filter = GPU_LINEAR,
                                   .repeat = {source->tiles, source->tiles},
                                   .mirrored = wanted->has_thin_edges,
                                   .texels = texels};
    gpu_texture *texture = NULL;
    if (texels && field_light(texels, source, &wanted->lighting, now->report))
        texture = upload(now, desc, source->side, source->layers);
    free(texels);
    return texture;
}

static void *create_gaps(const frame *now, const void *recipe)
{
    uint8_t *texels = allocate(GAP_CELLS, 4, now->report);
    if (!texels)
        return NULL;
    field_measure_gaps(texels, ((const shape_recipe *)recipe)->source);
    gpu_texture *texture =
        upload(now, (gpu_texture_desc){.repeat = {true, true}, .texels = texels}, GAP_SIDE, 2 * GAP_LAYERS);
    free(texels);
    return texture;
}

/* Cones stride far and need no light, so a quarter of the bytes means far fewer misses of the cache. */
static void *create_bare_shape(const frame *now, const void *recipe)
{
    const field *source = ((const shape_recipe *)recipe)->source;
    const gpu_texture_desc desc = {
        .format = GPU_R8, .filter = GPU_LINEAR, .repeat = {true, true}, .texels = source->values};
    return upload(now, desc, source->side, source->layers);
}

typedef struct detail_recipe {
    uint8_t *wear; /* its light channels are scratch space */
    dvec3 to_sun;
} detail_recipe;

static void *create_detail(const frame *now, const void *recipe)
{
    const detail_recipe *wanted = recipe;
    cloud_detail_light(wanted->wear, wanted->to_sun);
    const gpu_texture_desc desc = {
        .filter = GPU_LINEAR, .repeat = {true, true, true}, .texels = wanted->wear};
    return upload(now, desc, DETAIL_SIDE, DETAIL_SIDE);
}

static float4 pack_for_texture(dvec3 world, double w)
{
    return pack4(world.x, world.z, world.y, w);
}

static double wrapped(double coordinate)
{
    return remainder(coordinate, 1);
}

static void place_detail(const frame *now, const medium_measures *measures, march_uniforms *uniforms)
{
    const double amount = measures->settings->detail;
    const dvec3 per_voxel = dvec3_reciprocal(measures->voxel);
    const dvec3 scale = dvec3_scale(per_voxel, 1 / DETAIL_TILE);
    uniforms->detail_eye = pack_for_texture(
        dvec3_each(dvec3_mul(eye_in_medium(now, measures), scale), wrapped), measures->edge / MIST_EDGE);
    uniforms->detail_scale = pack_for_texture(scale, measures->boldness);
    uniforms->choices.w = (float)(EDGE_GROWTH * per_voxel.x / measures->edge);
    uniforms->voxel_scale = pack_for_texture(per_voxel, 1 / measures->edge);
    uniforms->erosion = pack4(amount * COARSE_EROSION, amount * FINE_EROSION, per_voxel.x / COARSE_DETAIL_END,
                              per_voxel.x / FINE_DETAIL_END);
}

void medium_place(const frame *now, const medium_measures *measures, march_uniforms *uniforms)
{
    const dvec3 scale = dvec3_reciprocal(measures->size), at = dvec3_mul(eye_in_medium(now, measures), scale);
    uniforms->shape_eye =
        pack_for_texture(measures->shape == MEDIUM_BOX ? at : (dvec3){wrapped(at.x), at.y, wrapped(at.z)}, 0);
    uniforms->shape_scale = pack_for_texture(scale, measures->density);
    if (measures->shape != MEDIUM_BOX)
        place_detail(now, measures, uniforms);
}

static const gpu_texture *prepare_detail(const frame *now, const medium_measures *measures, dvec3 to_sun)
{
    static const cache_kind details = {create_detail, destroy_texture, false};
    const detail_recipe detail = {fetch_wear(now),
                                  dvec3_unit(dvec3_mul(to_sun, dvec3_reciprocal(measures->voxel)))};
    return detail.wear ? CACHE_FETCH(now, details, detail) : NULL;
}

static field_lighting lighting_of(const medium_measures *measures, const field *source, dvec3 to_sun)
{
    const dvec3 voxel =
        dvec3_mul(measures->size, dvec3_reciprocal((dvec3){source->side, source->layers, source->side}));
    if (measures->shape == MEDIUM_BOX)
        return (field_lighting){to_sun, voxel, measures->density, 1.0 / 255, 0};
    /* The edge is widened, since one thinner than a voxel would print the grid on the lit side. */
    const double edge = measures->edge + 1.5;
    const double erosion = measures->shape == MEDIUM_MIST
                               ? 0
                               : measures->settings->detail * (COARSE_EROSION + FINE_EROSION) * MEAN_EROSION;
    return (field_lighting){to_sun, voxel, measures->density, 2.0 * CLOUD_FIELD_REACH / 255 / edge,
                            -(CLOUD_FIELD_REACH + erosion) / edge};
}

bool medium_prepare(const frame *now, const medium_measures *measures, const daylight *day,
                    march_uniforms *uniforms, const gpu_texture *stages[3])
{
    static const cache_kind voxels = {create_voxels, destroy_texture, false};
    static const cache_kind shapes = {create_shape, destroy_texture, false};
    static const cache_kind bare_shapes = {create_bare_shape, destroy_texture, false};
    static const cache_kind gaps = {create_gaps, destroy_texture, false};

    const field_recipe recipe = recipe_of(measures);
    const field *source = CACHE_FETCH(now, fields, recipe);
    if (!source)
        return false;
    const shape_recipe lit = {source, lighting_of(measures, source, day->to_sun),
                              measures->shape == MEDIUM_CUMULUS, 0},
                       unlit = {.source = source};
    stages[0] = CACHE_FETCH(now, shapes, lit);
    if (measures->shape != MEDIUM_MIST) {
        stages[1] = measures->shape == MEDIUM_BOX ? CACHE_FETCH(now, voxels, recipe)
                                                  : prepare_detail(now, measures, day->to_sun);
        if (!stages[1])
            return false;
    }
    stages[2] = measures->shape == MEDIUM_CUMULUS ? CACHE_FETCH(now, bare_shapes, unlit)
                                                  : CACHE_FETCH(now, gaps, unlit);
    medium_place(now, measures, uniforms);
    return stages[0] && stages[2];
}

static void *create_hollow_box(const frame *now, const void *hollow)
{
    voxel_grid box = {0};
    return hollow_box_generate(*(const double *)hollow, &box, now->report) ? box.values : NULL;
}

bool medium_fetch_texels(const frame *now, const medium_measures *measures, medium_texels *out)
{
    static const cache_kind boxes = {create_hollow_box, destroy_memory, false};
    const field_recipe recipe = recipe_of(measures);
    if (recipe.file) {
        const voxel_grid *grid = &recipe.file->grid;
        out->shape =
            (texel_grid){grid->values, {grid->counts[0], grid->counts[1], grid->counts[2]}, 1, {false}};
        return true;
    }
    if (measures->shape == MEDIUM_BOX) {
        out->shape =
            (texel_grid){CACHE_FETCH(now, boxes, recipe.amount), {BOX_SIDE, BOX_SIDE, BOX_SIDE}, 1, {false}};
        return out->shape.values != NULL;
    }
    const field *source = CACHE_FETCH(now, fields, recipe);
    if (!source)
        return false;
    out->shape = (texel_grid){source->values, {source->side, source->side, source->layers}, 1, {true, true}};
    if (measures->shape == MEDIUM_MIST) /* its detail is in its shape */
        return true;
    out->detail =
        (texel_grid){fetch_wear(now), {DETAIL_SIDE, DETAIL_SIDE, DETAIL_SIDE}, 4, {true, true, true}};
    return out->detail.values != NULL;
}
