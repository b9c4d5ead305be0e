/* The 3D textures that media are made of. Their axes are world x, z and y.
 *
 * Shape: red is the field. For a layer that is the depth inside the cloud, from -CLOUD_FIELD_REACH to
 * CLOUD_FIELD_REACH voxels; outside, it never overstates the distance, so a march may skip that far. For a
 * box it is a blurred density that is 0 only in clear air. Green, blue and alpha are the direct sun, the
 * scattered sun and the sky that reach the voxel.
 *
 * Detail, for cumulus: red and green are how much coarse and fine billows wear the surface away. Blue and
 * alpha are how far each faces the sun, about a half. Mist has its wear baked into its shape.
 *
 * Gaps, for mist and boxes: how many cells a ray may leap. The channels are for rays heading -x -z, +x -z, -x
 * +z and +x +z; the first half of the layers is for rays heading down, and the second for rays heading up. */
#ifndef PROCEDURAL_FIELD_H
#define PROCEDURAL_FIELD_H

#include "scene/medium.h"

enum {
    CLOUD_VOXELS = CLOUD_SIDE * CLOUD_SIDE * CLOUD_LAYERS,
    CLOUD_FIELD_REACH = 8,
    GAP_SIDE = 64,
    GAP_LAYERS = 48, /* cells are flat, since most long rays are nearly level */
    GAP_CELLS = GAP_SIDE * GAP_SIDE * GAP_LAYERS * 2,
    DETAIL_SIDE = 64,
    DETAIL_VOXELS = DETAIL_SIDE * DETAIL_SIDE * DETAIL_SIDE,
    BOX_FIELD_SIDE = 128,
    BOX_FIELD_LAYERS = 96,
};

/* The most voxels that each scale of detail wears away. */
#define COARSE_EROSION 1.8
#define FINE_EROSION 1.3

/* A shape's red channel. The sizes are multiples of the gaps', and `side` is a power of two. */
typedef struct field {
    int side, layers;
    bool tiles;  /* along x and z; otherwise there is clear air all round */
    int surface; /* any value from this up may hold some of the medium */
    uint8_t values[];
} field;

static inline int field_voxels(const field *measured)
{
    return measured->side * measured->side * measured->layers;
}

/* These return NULL when memory runs out, and the caller frees the result. Layers change smoothly with
 * coverage. */
field *field_create(int side, int layers, bool tiles, stratus_report *report);
field *cumulus_generate(double coverage, uint32_t seed, stratus_report *report);
field *mist_generate(double coverage, uint32_t seed, const uint8_t wear[4 * DETAIL_VOXELS], double detail,
                     stratus_report *report);
field *field_from_grid(const voxel_grid *grid, stratus_report *report);

/* A full box with a ball cut out of it, whose radius is `hollow` half-widths. */
bool hollow_box_generate(double hollow, voxel_grid *out, stratus_report *report);

void field_measure_gaps(uint8_t texels[4 * GAP_CELLS], const field *source);

typedef struct field_lighting {
    dvec3 to_sun;         /* a unit vector */
    dvec3 voxel_size;     /* units */
    double density;       /* extinction per unit */
    double slope, offset; /* density's share is slope * value + offset, within 0 and 1 */
} field_lighting;

/* Fills a shape's texels, four bytes a voxel. */
bool field_light(uint8_t *texels, const field *source, const field_lighting *setup, stratus_report *report);

/* The detail's red and green channels; then its blue and alpha, for a sun whose direction is in voxels. */
bool cloud_detail_generate(uint8_t texels[4 * DETAIL_VOXELS], stratus_report *report);
void cloud_detail_light(uint8_t texels[4 * DETAIL_VOXELS], dvec3 to_sun);

#endif
