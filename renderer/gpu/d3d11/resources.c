/* Direct3D 11 textures and geometry. */
#include "gpu/d3d11/objects.h"

static const DXGI_FORMAT formats[] = {[GPU_RGBA8] = DXGI_FORMAT_R8G8B8A8_UNORM,
                                      [GPU_RGBA16F] = DXGI_FORMAT_R16G16B16A16_FLOAT,
                                      [GPU_R32F] = DXGI_FORMAT_R32_FLOAT,
                                      [GPU_DEPTH] = DXGI_FORMAT_D24_UNORM_S8_UINT,
                                      [GPU_R8] = DXGI_FORMAT_R8_UNORM};

D3D11_TEXTURE2D_DESC d3d11_flat_desc(const gpu_texture_desc *desc)
{
    return (D3D11_TEXTURE2D_DESC){.Width = (UINT)desc->width,
                                  .Height = (UINT)desc->height,
                                  .MipLevels = 1,
                                  .ArraySize = (UINT)desc->depth,
                                  .Format = formats[desc->format],
                                  .SampleDesc = {.Count = 1}};
}

static D3D11_SUBRESOURCE_DATA level_at(const gpu_texture_desc *desc, int level, const void *texels)
{
    const d3d_rows rows = d3d_rows_of(desc, level);
    return (D3D11_SUBRESOURCE_DATA){texels, (UINT)rows.size, (UINT)rows.size * (UINT)rows.count};
}

/* A 2D texture or a cube, which has no mipmaps. */
static HRESULT create_flat(ID3D11Device *api, d3d11_texture *self, const char *texels)
{
    const gpu_texture_desc *wanted = &self->common.desc;
    const int levels = gpu_level_count(wanted);
    D3D11_SUBRESOURCE_DATA parts[D3D11_REQ_MIP_LEVELS];
    for (int i = 0; texels && i < levels * wanted->depth; i++) {
        parts[i] = level_at(wanted, i % levels, texels);
        texels += parts[i].SysMemSlicePitch;
    }
    D3D11_TEXTURE2D_DESC desc = d3d11_flat_desc(wanted);
    desc.MipLevels = (UINT)levels;
    desc.Usage = texels ? D3D11_USAGE_IMMUTABLE : D3D11_USAGE_DEFAULT;
    desc.BindFlags = wanted->format == GPU_DEPTH
                         ? D3D11_BIND_DEPTH_STENCIL
                         : D3D11_BIND_SHADER_RESOURCE | (texels ? 0 : D3D11_BIND_RENDER_TARGET);
    desc.MiscFlags = wanted->kind == STRATUS_TEXTURE_CUBE ? D3D11_RESOURCE_MISC_TEXTURECUBE : 0;
    ID3D11Texture2D *flat = NULL;
    const HRESULT result = ID3D11Device_CreateTexture2D(api, &desc, texels ? parts : NULL, &flat);
    self->resource = (ID3D11Resource *)flat;
    return result;
}

static HRESULT create_volume(ID3D11Device *api, d3d11_texture *self, const void *texels)
{
    const gpu_texture_desc *wanted = &self->common.desc;
    const D3D11_SUBRESOURCE_DATA whole = level_at(wanted, 0, texels);
    const D3D11_TEXTURE3D_DESC desc = {.Width = (UINT)wanted->width,
                                       .Height = (UINT)wanted->height,
                                       .Depth = (UINT)wanted->depth,
                                       .MipLevels = 1,
                                       .Format = formats[wanted->format],
                                       .Usage = D3D11_USAGE_IMMUTABLE,
                                       .BindFlags = D3D11_BIND_SHADER_RESOURCE};
    ID3D11Texture3D *volume = NULL;
    const HRESULT result = ID3D11Device_CreateTexture3D(api, &desc, &whole, &volume);
    self->resource = (ID3D11Resource *)volume;
    return result;
}

static D3D11_TEXTURE_ADDRESS_MODE addressing(const gpu_texture_desc *desc, int axis)
{
    return desc->repeat[axis] ? D3D11_TEXTURE_ADDRESS_WRAP
           : desc->mirrored   ? D3D11_TEXTURE_ADDRESS_MIRROR
                              : D3D11_TEXTURE_ADDRESS_CLAMP;
}

static HRESULT create_views(ID3D11Device *api, d3d11_texture *self)
{
    static const D3D11_FILTER filters[] = {[GPU_NEAREST] = D3D11_FILTER_MIN_MAG_MIP_POINT,
                                           [GPU_LINEAR] = D3D11_FILTER_MIN_MAG_LINEAR_MIP_POINT,
                                           [GPU_MIPMAP] = D3D11_FILTER_MIN_MAG_MIP_LINEAR};
    const gpu_texture_desc *desc = &self->common.desc;
    if (desc->format == GPU_DEPTH)
        return ID3D11Device_CreateDepthStencilView(api, self->resource, NULL, &self->depth_view);

    const D3D11_SHADER_RESOURCE_VIEW_DESC as_cube = {.Format = formats[desc->format],
                                                     .ViewDimension = D3D11_SRV_DIMENSION_TEXTURECUBE,
                                                     .TextureCube = {.MipLevels = 1}};
    const D3D11_SAMPLER_DESC sampling = {.Filter = filters[desc->filter],
                                         .AddressU = addressing(desc, 0),
                                         .AddressV = addressing(desc, 1),
                                         .AddressW = addressing(desc, 2),
                                         .MaxAnisotropy = 1,
                                         .ComparisonFunc = D3D11_COMPARISON_NEVER,
                                         .MaxLOD = D3D11_FLOAT32_MAX};
    HRESULT result = ID3D11Device_CreateShaderResourceView(
        api, self->resource, desc->kind == STRATUS_TEXTURE_CUBE ? &as_cube : NULL, &self->sampled);
    d3d_keep_failure(&result, ID3D11Device_CreateSamplerState(api, &sampling, &self->sampler));
    if (self->common.is_target)
        d3d_keep_failure(&result,
                         ID3D11Device_CreateRenderTargetView(api, self->resource, NULL, &self->color_view));
    return result;
}

bool d3d11_texture_init(gpu_device *device, gpu_texture *texture, const void *texels, stratus_report *report)
{
    ID3D11Device *api = d3d11_api(device);
    d3d11_texture *self = (d3d11_texture *)texture;
    HRESULT result = texture->desc.kind == STRATUS_TEXTURE_VOLUME ? create_volume(api, self, texels)
                                                                  : create_flat(api, self, texels);
    if (SUCCEEDED(result))
        result = create_views(api, self);
    return d3d11_check(device, result, "creating a texture", report);
}

void d3d11_texture_release(gpu_device *device, gpu_texture *texture)
{
    (void)device;
    d3d11_texture *self = (d3d11_texture *)texture;
    D3D_RELEASE(self->depth_view);
    D3D_RELEASE(self->color_view);
    D3D_RELEASE(self->sampler);
    D3D_RELEASE(self->sampled);
    D3D_RELEASE(self->resource);
}

static HRESULT create_buffer(ID3D11Device *api, UINT use, const void *items, int count, size_t item_size,
                             ID3D11Buffer **buffer)
{
    const size_t size = (size_t)count * item_size;
    const D3D11_BUFFER_DESC desc = {
        .ByteWidth = (UINT)size, .Usage = D3D11_USAGE_IMMUTABLE, .BindFlags = use};
    if (desc.ByteWidth != size)
        return E_OUTOFMEMORY;
    return ID3D11Device_CreateBuffer(api, &desc, &(D3D11_SUBRESOURCE_DATA){.pSysMem = items}, buffer);
}

bool d3d11_geometry_init(gpu_device *device, gpu_geometry *geometry, const gpu_geometry_desc *desc,
                         stratus_report *report)
{
    ID3D11Device *api = d3d11_api(device);
    d3d11_geometry *self = (d3d11_geometry *)geometry;
    HRESULT result = create_buffer(api, D3D11_BIND_VERTEX_BUFFER, desc->vertices, desc->vertex_count,
                                   (size_t)geometry->stride, &self->vertices);
    d3d_keep_failure(&result, create_buffer(api, D3D11_BIND_INDEX_BUFFER, desc->indices, desc->index_count,
                                            sizeof *desc->indices, &self->indices));
    return d3d11_check(device, result, "creating geometry", report);
}

void d3d11_geometry_release(gpu_device *device, gpu_geometry *geometry)
{
    (void)device;
    d3d11_geometry *self = (d3d11_geometry *)geometry;
    D3D_RELEASE(self->vertices);
    D3D_RELEASE(self->indices);
}
