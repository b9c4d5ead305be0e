/* A medium's textures, and where the eye is in them. */
#ifndef PASSES_MEDIUM_H
#define PASSES_MEDIUM_H

#include "passes/daylight.h"
#include "procedural/field.h"

#define MEAN_EROSION 0.35 /* as in medium.glsl */

/* The eye, from the medium's corner, in the frame that moves with its wind. */
dvec3 eye_in_medium(const frame *now, const medium_measures *measures);

/* Fills in the march's first three stages, and the uniforms that place and shape them. For
 * cumulus the third is what draw_cones needs. */
bool medium_prepare(const frame *now, const medium_measures *measures, const daylight *day,
                    march_uniforms *uniforms, const gpu_texture *stages[3]);

/* Those uniforms alone. They depend only on the frame's eye and time. */
void medium_place(const frame *now, const medium_measures *measures, march_uniforms *uniforms);

typedef struct texel_grid {
    const uint8_t *values;
    int counts[3], channels;
    bool repeats[3];
} texel_grid;

/* What decides the density, on the processor: a box's voxels, or a layer's field and its detail. */
typedef struct medium_texels {
    texel_grid shape, detail;
} medium_texels;

/* Needs no GPU. */
bool medium_fetch_texels(const frame *now, const medium_measures *measures, medium_texels *out);

#endif
