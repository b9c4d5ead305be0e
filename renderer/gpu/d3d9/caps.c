/* What Stratus needs of a Direct3D 9 adapter. */
#include "gpu/d3d9/objects.h"
#include "support/text.h"

static bool has_all(DWORD flags, DWORD wanted)
{
    return (flags & wanted) == wanted;
}

static D3DFORMAT desktop_format(IDirect3D9 *system)
{
    D3DDISPLAYMODE desktop = {.Format = D3DFMT_X8R8G8B8};
    IDirect3D9_GetAdapterDisplayMode(system, D3DADAPTER_DEFAULT, &desktop);
    return desktop.Format;
}

static bool has_depth_for(IDirect3D9 *system, gpu_format target)
{
    return SUCCEEDED(IDirect3D9_CheckDepthStencilMatch(system, D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL,
                                                       desktop_format(system), d3d9_format(target),
                                                       d3d9_format(GPU_DEPTH)));
}

static bool has_format(IDirect3D9 *system, gpu_format format, D3DRESOURCETYPE type, DWORD usage)
{
    return SUCCEEDED(IDirect3D9_CheckDeviceFormat(system, D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL,
                                                  desktop_format(system), usage, type, d3d9_format(format)));
}

bool d3d9_check_caps(IDirect3D9 *system, const D3DCAPS9 *caps, stratus_report *report)
{
    const DWORD linear = D3DPTFILTERCAPS_MINFLINEAR | D3DPTFILTERCAPS_MAGFLINEAR;
    const DWORD blended_target = D3DUSAGE_RENDERTARGET | D3DUSAGE_QUERY_POSTPIXELSHADER_BLENDING;
    const struct {
        bool is_met;
        const char *name;
    } needs[] = {
        {caps->VertexShaderVersion >= D3DVS_VERSION(3, 0), "vertex shader 3.0"},
        {caps->PixelShaderVersion >= D3DPS_VERSION(3, 0), "pixel shader 3.0"},
        {caps->MaxVertexShaderConst >= 256, "256 vertex shader constants"},
        {caps->NumSimultaneousRTs >= GPU_TARGETS, "enough simultaneous render targets"},
        {has_all(caps->PrimitiveMiscCaps, D3DPMISCCAPS_MRTPOSTPIXELSHADERBLENDING),
         "blending into several targets"},
        {caps->MaxVertexIndex > UINT16_MAX, "32-bit indices"},
        {!has_all(caps->TextureCaps, D3DPTEXTURECAPS_POW2) &&
             !has_all(caps->TextureCaps, D3DPTEXTURECAPS_SQUAREONLY),
         "textures of any size"},
        {has_all(caps->TextureCaps, D3DPTEXTURECAPS_MIPMAP) &&
             has_all(caps->TextureFilterCaps, linear | D3DPTFILTERCAPS_MIPFLINEAR),
         "trilinear filtering"},
        {has_all(caps->TextureCaps, D3DPTEXTURECAPS_CUBEMAP) && has_all(caps->CubeTextureFilterCaps, linear),
         "filtered cube textures"},
        {has_all(caps->TextureCaps, D3DPTEXTURECAPS_VOLUMEMAP) &&
             has_all(caps->VolumeTextureFilterCaps, linear),
         "filtered volume textures"},
        {has_all(caps->VolumeTextureAddressCaps, D3DPTADDRESSCAPS_MIRROR), "mirrored volume textures"},
        {!has_all(caps->TextureCaps, D3DPTEXTURECAPS_VOLUMEMAP_POW2), "volume textures of any size"},
        {has_all(caps->DevCaps2, D3DDEVCAPS2_CAN_STRETCHRECT_FROM_TEXTURES), "copying from textures"},
        {has_format(system, GPU_RGBA8, D3DRTYPE_TEXTURE, blended_target), "A8R8G8B8 targets"},
        {has_format(system, GPU_RGBA16F, D3DRTYPE_TEXTURE, blended_target), "blended A16B16G16R16F targets"},
        {has_format(system, GPU_RGBA16F, D3DRTYPE_TEXTURE, D3DUSAGE_QUERY_FILTER) &&
             has_format(system, GPU_RGBA16F, D3DRTYPE_TEXTURE, D3DUSAGE_RENDERTARGET | D3DUSAGE_QUERY_FILTER),
         "filtered A16B16G16R16F textures"},
        {has_format(system, GPU_R32F, D3DRTYPE_TEXTURE, D3DUSAGE_RENDERTARGET), "R32F targets"},
        {has_format(system, GPU_R8, D3DRTYPE_VOLUMETEXTURE, D3DUSAGE_QUERY_FILTER), "filtered L8 volumes"},
        {has_format(system, GPU_DEPTH, D3DRTYPE_SURFACE, D3DUSAGE_DEPTHSTENCIL), "24-bit depth"},
        {has_depth_for(system, GPU_RGBA16F) && has_depth_for(system, GPU_R32F), "depth for float targets"},
    };

    text list = {0};
    for (int i = 0; i < COUNT_OF(needs); i++)
        if (!needs[i].is_met)
            text_print(&list, "%s%s", list.size ? ", " : "", needs[i].name);
    stratus_bytes lacking = {0};
    const bool suffices =
        text_finish(&list, &lacking, report) &&
        (!lacking.size ||
         report_failure(report, STRATUS_UNAVAILABLE, "this Direct3D 9 adapter lacks %s; try --backend d3d11",
                        lacking.data));
    stratus_bytes_free(&lacking);
    return suffices;
}
