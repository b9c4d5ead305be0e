/* The small GPU interface that every pass draws through. It knows nothing of clouds.
 *
 * On every backend row 0 of an image is its top, texture coordinate v = 0 is the top edge, pixel centres
 * lie at halves, and shaders give clip positions as OpenGL has them (y up, z from -w to w). */
#ifndef GPU_H
#define GPU_H

#include <stratus/ps1x.h>
#include <stratus/renderer.h>

#include <stdint.h>

enum { GPU_STAGES = 9, GPU_TARGETS = 3, GPU_ATTRIBUTES = 4, GPU_UNIFORM_BYTES = 192 * 16 };

typedef struct gpu_device gpu_device;

typedef enum gpu_format { GPU_RGBA8, GPU_RGBA16F, GPU_R32F, GPU_DEPTH, GPU_R8 } gpu_format;
typedef enum gpu_filter { GPU_NEAREST, GPU_LINEAR, GPU_MIPMAP /* trilinear */ } gpu_filter;

typedef struct gpu_texture_desc {
    stratus_texture_kind kind;
    gpu_format format; /* R32F is only sampled by GPU_NEAREST, and DEPTH not at all */
    gpu_filter filter;
    bool repeat[3];    /* along u, v and w; otherwise the edge is clamped */
    bool mirrored;     /* in place of clamped */
    int width, height; /* texels */
    int depth;         /* of a volume; 6 for a cube (+x -x +y -y +z -z); otherwise 1 */
    /* Tightly packed RGBA8, RGBA16F or (volumes only) R8: slice after slice, or with GPU_MIPMAP (2D only)
     * level after level down to 1x1. NULL makes a 2D render target. */
    const void *texels;
} gpu_texture_desc;

typedef struct gpu_geometry_desc {
    int attribute_sizes[GPU_ATTRIBUTES]; /* floats in each interleaved attribute; 0 ends the list */
    const void *vertices;
    const uint32_t *indices; /* triangles */
    int vertex_count, index_count;
} gpu_geometry_desc;

typedef struct gpu_program_desc {
    const char *vertex, *fragment; /* variants from glsl/variants.txt, such as "march-families2.frag" */
    /* Or a ps.1.x program as the fragment stage, after a vertex shader that includes combiner_inputs.glsl. */
    const stratus_ps1x *combiner;
    stratus_texture_kind stage_kinds[STRATUS_PS1X_STAGES];
} gpu_program_desc;

/* What every backend's objects start with. */
typedef struct gpu_texture {
    gpu_texture_desc desc; /* without its texels */
    bool is_target;
} gpu_texture;

typedef struct gpu_geometry {
    gpu_geometry_desc desc; /* without its vertices and indices */
    int stride;             /* bytes a vertex */
} gpu_geometry;

typedef struct gpu_program {
    bool has_combiner;
} gpu_program;

typedef struct gpu_pass {
    gpu_texture *targets[GPU_TARGETS]; /* of one size and format; NULL ends the list */
    gpu_texture *depth;                /* optional, of the same size */
    bool clear;                        /* colours to clear_color, and depth to 1 */
    float clear_color[4];
} gpu_pass;

/* Front faces run clockwise in the picture, as in Direct3D. */
typedef enum gpu_cull { GPU_CULL_NONE, GPU_CULL_BACK, GPU_CULL_FRONT } gpu_cull;
typedef enum gpu_depth {
    GPU_DEPTH_OFF,
    GPU_DEPTH_WRITE,
    GPU_DEPTH_READ
} gpu_depth; /* less or equal passes */
typedef enum gpu_blend { GPU_BLEND_OFF, GPU_BLEND_OVER /* source + (1 - source alpha) * target */ } gpu_blend;

typedef struct gpu_uniforms {
    const void *data; /* a struct from glsl/include/uniforms.h, or a combiner's stratus_ps1x_constants */
    size_t size;
} gpu_uniforms;

#define GPU_UNIFORMS(value) ((gpu_uniforms){&(value), sizeof(value)})

typedef struct gpu_draw_call {
    const gpu_program *program;
    const gpu_geometry *geometry;
    int first_index, index_count; /* a count of 0 draws them all */
    gpu_uniforms vertex_uniforms, fragment_uniforms;
    const gpu_texture *stages[GPU_STAGES]; /* the fragment shader's samplers stage0, stage1... */
    struct {
        int left, top, width, height;
    } viewport; /* pixels; a width of 0 means all of the target */
    gpu_cull cull;
    gpu_depth depth;
    gpu_blend blend;
    bool dense; /* a hint: its vertices will cost more than its pixels */
} gpu_draw_call;

gpu_device *gpu_create(const stratus_renderer_desc *desc, stratus_report *report);
void gpu_destroy(gpu_device **device);
const stratus_device_info *gpu_info(const gpu_device *device);

/* The destroy functions accept NULL. Everything must be destroyed before its device. */
gpu_texture *gpu_texture_create(gpu_device *device, const gpu_texture_desc *desc, stratus_report *report);
gpu_geometry *gpu_geometry_create(gpu_device *device, const gpu_geometry_desc *desc, stratus_report *report);
gpu_program *gpu_program_create(gpu_device *device, const gpu_program_desc *desc, stratus_report *report);
void gpu_texture_destroy(gpu_device *device, gpu_texture *texture);
void gpu_geometry_destroy(gpu_device *device, gpu_geometry *geometry);
void gpu_program_destroy(gpu_device *device, gpu_program *program);

/* A pass lasts until the next begins. Objects may be created during one. Drawing reports its failures at
 * gpu_submit, which ends the last pass and, with `wait`, returns only when the GPU has finished. */
void gpu_begin_pass(gpu_device *device, const gpu_pass *pass);
void gpu_draw(gpu_device *device, const gpu_draw_call *call);
bool gpu_submit(gpu_device *device, bool wait, stratus_report *report);

/* Copies an RGBA8 or RGBA16F target out, tightly packed in its own format. */
bool gpu_read(gpu_device *device, const gpu_texture *target, void *texels, stratus_report *report);

/* Shows an RGBA8 target of the window's size. On OpenGL the host then swaps buffers. */
bool gpu_present(gpu_device *device, const gpu_texture *target, stratus_report *report);

/* After STRATUS_DEVICE_LOST, and once every object is destroyed, makes the device usable again. Fails with
 * that same status for as long as the system withholds the device. */
bool gpu_recover(gpu_device *device, stratus_report *report);

size_t gpu_texel_size(gpu_format format);
int gpu_level_count(const gpu_texture_desc *desc);
int gpu_level_extent(int extent, int level);

#endif
