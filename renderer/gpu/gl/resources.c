/* OpenGL textures and geometry. */
#include "gpu/gl/gl.h"

static const struct {
    GLint storage;
    GLenum layout, type;
} formats[] = {
    [GPU_RGBA8] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
    [GPU_RGBA16F] = {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT},
    [GPU_R32F] = {GL_R32F, GL_RED, GL_FLOAT},
    [GPU_R8] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE},
    [GPU_DEPTH] = {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT},
};

GLenum gl_texel_type(gpu_format format)
{
    return formats[format].type;
}

static void upload(const GladGLContext *gl, const gpu_texture_desc *desc, const char *texels)
{
    const GLint storage = formats[desc->format].storage;
    const GLenum layout = formats[desc->format].layout, type = formats[desc->format].type;
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 1);
    if (desc->kind == STRATUS_TEXTURE_VOLUME) {
        gl->TexImage3D(GL_TEXTURE_3D, 0, storage, desc->width, desc->height, desc->depth, 0, layout, type,
                       texels);
        return;
    }
    const GLenum first_face =
        desc->kind == STRATUS_TEXTURE_CUBE ? GL_TEXTURE_CUBE_MAP_POSITIVE_X : GL_TEXTURE_2D;
    for (int face = 0; face < desc->depth; face++) {
        for (int level = 0; level < gpu_level_count(desc); level++) {
            const int width = gpu_level_extent(desc->width, level),
                      height = gpu_level_extent(desc->height, level);
            gl->TexImage2D(first_face + (GLenum)face, level, storage, width, height, 0, layout, type, texels);
            if (texels)
                texels += (size_t)width * (size_t)height * gpu_texel_size(desc->format);
        }
    }
}

bool gl_texture_init(gpu_device *device, gpu_texture *texture, const void *texels, stratus_report *report)
{
    static const GLenum bindings[] = {[STRATUS_TEXTURE_2D] = GL_TEXTURE_2D,
                                      [STRATUS_TEXTURE_CUBE] = GL_TEXTURE_CUBE_MAP,
                                      [STRATUS_TEXTURE_VOLUME] = GL_TEXTURE_3D};
    static const GLint shrinking[] = {
        [GPU_NEAREST] = GL_NEAREST, [GPU_LINEAR] = GL_LINEAR, [GPU_MIPMAP] = GL_LINEAR_MIPMAP_LINEAR};
    static const GLenum axes[] = {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R};

    const GladGLContext *gl = gl_api(device);
    const gpu_texture_desc *desc = &texture->desc;
    gl_texture *self = (gl_texture *)texture;
    self->binding = bindings[desc->kind];
    gl->GenTextures(1, &self->name);
    gl->BindTexture(self->binding, self->name);
    gl->TexParameteri(self->binding, GL_TEXTURE_MIN_FILTER, shrinking[desc->filter]);
    gl->TexParameteri(self->binding, GL_TEXTURE_MAG_FILTER,
                      desc->filter == GPU_NEAREST ? GL_NEAREST : GL_LINEAR);
    gl->TexParameteri(self->binding, GL_TEXTURE_MAX_LEVEL, gpu_level_count(desc) - 1);
    for (int axis = 0; axis < COUNT_OF(axes); axis++)
        gl->TexParameteri(self->binding, axes[axis],
                          desc->repeat[axis] ? GL_REPEAT
                          : desc->mirrored   ? GL_MIRRORED_REPEAT
                                             : GL_CLAMP_TO_EDGE);
    upload(gl, desc, texels);
    return gl_check(device, "creating a texture", report);
}

void gl_texture_release(gpu_device *device, gpu_texture *texture)
{
    gl_api(device)->DeleteTextures(1, &((gl_texture *)texture)->name);
}

bool gl_geometry_init(gpu_device *device, gpu_geometry *geometry, const gpu_geometry_desc *desc,
                      stratus_report *report)
{
    const GladGLContext *gl = gl_api(device);
    gl_geometry *self = (gl_geometry *)geometry;
    gl->GenVertexArrays(1, &self->array);
    gl->GenBuffers(COUNT_OF(self->buffers), self->buffers);
    gl->BindVertexArray(self->array);
    gl->BindBuffer(GL_ARRAY_BUFFER, self->buffers[0]);
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)desc->vertex_count * geometry->stride, desc->vertices,
                   GL_STATIC_DRAW);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, self->buffers[1]);
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, desc->index_count * (GLsizeiptr)sizeof(uint32_t), desc->indices,
                   GL_STATIC_DRAW);

    size_t offset = 0;
    for (GLuint i = 0; i < GPU_ATTRIBUTES && desc->attribute_sizes[i]; i++) {
        gl->EnableVertexAttribArray(i);
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes buffer offsets as pointers */
        const void *start = (const void *)offset;
        gl->VertexAttribPointer(i, desc->attribute_sizes[i], GL_FLOAT, GL_FALSE, geometry->stride, start);
        offset += (size_t)desc->attribute_sizes[i] * sizeof(float);
    }
    return gl_check(device, "creating geometry", report);
}

void gl_geometry_release(gpu_device *device, gpu_geometry *geometry)
{
    const gl_geometry *self = (gl_geometry *)geometry;
    gl_api(device)->DeleteVertexArrays(1, &self->array);
    gl_api(device)->DeleteBuffers(COUNT_OF(self->buffers), self->buffers);
}
