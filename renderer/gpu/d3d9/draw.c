/* Passes and draws on Direct3D 9. Each sets all the state that it relies on, so a Reset loses nothing. */
#include "gpu/d3d9/objects.h"

#include <math.h>
#include <string.h>

enum { REGISTER_BYTES = 16, HALF_PIXEL_REGISTER = 255 /* as in tools/shaders/hlsl.py */ };

_Static_assert(GPU_UNIFORM_BYTES <= 223 * REGISTER_BYTES, "generated loops need c223 to stay zero");

HRESULT d3d9_create_fill_shader(d3d9_device *self)
{
    static const DWORD tokens[] = {
        0xFFFF0200,                         /* ps_2_0 */
        0x02000001, 0x800F0000, 0xA0E40000, /* mov r0, c0 */
        0x02000001, 0x800F0800, 0x80E40000, /* mov oC0, r0 */
        0x0000FFFF,
    };
    return IDirect3DDevice9_CreatePixelShader(self->api, tokens, &self->fill_shader);
}

static void set_states(IDirect3DDevice9 *api, gpu_cull cull, gpu_depth depth, gpu_blend blend)
{
    static const DWORD culled[] = {
        [GPU_CULL_NONE] = D3DCULL_NONE, [GPU_CULL_BACK] = D3DCULL_CCW, [GPU_CULL_FRONT] = D3DCULL_CW};
    IDirect3DDevice9_SetRenderState(api, D3DRS_CULLMODE, culled[cull]);
    IDirect3DDevice9_SetRenderState(api, D3DRS_ZENABLE, depth == GPU_DEPTH_OFF ? D3DZB_FALSE : D3DZB_TRUE);
    IDirect3DDevice9_SetRenderState(api, D3DRS_ZWRITEENABLE, depth == GPU_DEPTH_WRITE);
    IDirect3DDevice9_SetRenderState(api, D3DRS_ALPHABLENDENABLE, blend == GPU_BLEND_OVER);
    IDirect3DDevice9_SetRenderState(api, D3DRS_SRCBLEND, D3DBLEND_ONE);
    IDirect3DDevice9_SetRenderState(api, D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA);
}

static IDirect3DSurface9 *surface_of(const gpu_texture *target)
{
    return target ? ((const d3d9_texture *)target)->surface : NULL;
}

static DWORD level_of(float value)
{
    return (DWORD)(255 * fminf(fmaxf(value, 0), 1) + 0.5F);
}

/* Clear takes only eight bits a channel, so a float target is drawn over instead. */
static HRESULT clear_target(const d3d9_device *self, const gpu_texture *target, const float color[4])
{
    IDirect3DDevice9 *api = self->api;
    IDirect3DDevice9_SetRenderTarget(api, 0, surface_of(target));
    if (target->desc.format == GPU_RGBA8) {
        const D3DCOLOR packed = level_of(color[3]) << 24 | level_of(color[0]) << 16 |
                                level_of(color[1]) << 8 | level_of(color[2]);
        return IDirect3DDevice9_Clear(api, 0, NULL, D3DCLEAR_TARGET, packed, 1, 0);
    }
    const float right = (float)target->desc.width - 0.5F, bottom = (float)target->desc.height - 0.5F;
    const float corners[4][4] = {
        {-0.5F, -0.5F, 0, 1}, {right, -0.5F, 0, 1}, {-0.5F, bottom, 0, 1}, {right, bottom, 0, 1}};
    set_states(api, GPU_CULL_NONE, GPU_DEPTH_OFF, GPU_BLEND_OFF);
    IDirect3DDevice9_SetFVF(api, D3DFVF_XYZRHW);
    IDirect3DDevice9_SetVertexShader(api, NULL);
    IDirect3DDevice9_SetPixelShader(api, self->fill_shader);
    IDirect3DDevice9_SetPixelShaderConstantF(api, 0, color, 1);
    return IDirect3DDevice9_DrawPrimitiveUP(api, D3DPT_TRIANGLESTRIP, 2, corners, sizeof corners[0]);
}

void d3d9_end_pass(d3d9_device *self)
{
    if (!self->in_pass)
        return;
    self->in_pass = false;
    IDirect3DDevice9 *api = self->api;
    d3d_keep_failure(&self->failure, IDirect3DDevice9_EndScene(api));
    for (DWORD stage = 0; stage < GPU_STAGES; stage++)
        IDirect3DDevice9_SetTexture(api, stage, NULL);
    IDirect3DDevice9_SetStreamSource(api, 0, NULL, 0, 0);
    IDirect3DDevice9_SetIndices(api, NULL);
    IDirect3DDevice9_SetDepthStencilSurface(api, NULL);
    for (DWORD i = 1; i < GPU_TARGETS; i++)
        IDirect3DDevice9_SetRenderTarget(api, i, NULL);

    /* The first target cannot be nothing. */
    IDirect3DSurface9 *unseen = NULL;
    if (SUCCEEDED(IDirect3DDevice9_GetBackBuffer(api, 0, 0, D3DBACKBUFFER_TYPE_MONO, &unseen)))
        IDirect3DDevice9_SetRenderTarget(api, 0, unseen);
    D3D_RELEASE(unseen);
}

void d3d9_begin_pass(gpu_device *device, const gpu_pass *pass)
{
    d3d9_device *self = (d3d9_device *)device;
    IDirect3DDevice9 *api = self->api;
    d3d9_end_pass(self);
    self->in_pass = true;
    self->has_depth = pass->depth != NULL;
    d3d_keep_failure(&self->failure, IDirect3DDevice9_BeginScene(api));
    for (int i = 0; pass->clear && i < GPU_TARGETS && pass->targets[i]; i++)
        d3d_keep_failure(&self->failure, clear_target(self, pass->targets[i], pass->clear_color));

    /* Setting the first target also sets the viewport, which bounds a Clear, to all of it. */
    for (DWORD i = 0; i < GPU_TARGETS && pass->targets[i]; i++)
        d3d_keep_failure(&self->failure,
                         IDirect3DDevice9_SetRenderTarget(api, i, surface_of(pass->targets[i])));
    d3d_keep_failure(&self->failure, IDirect3DDevice9_SetDepthStencilSurface(api, surface_of(pass->depth)));
    if (pass->clear && pass->depth)
        d3d_keep_failure(&self->failure, IDirect3DDevice9_Clear(api, 0, NULL, D3DCLEAR_ZBUFFER, 0, 1, 0));
}

static HRESULT set_viewport(IDirect3DDevice9 *api, const gpu_draw_call *call)
{
    const D3DVIEWPORT9 viewport = {.X = (DWORD)call->viewport.left,
                                   .Y = (DWORD)call->viewport.top,
                                   .Width = (DWORD)call->viewport.width,
                                   .Height = (DWORD)call->viewport.height,
                                   .MaxZ = 1};
    /* Direct3D 9 has pixel centres at whole numbers, so vertex shaders move everything by half a pixel. */
    const float half_pixel[4] = {1 / (float)viewport.Width, 1 / (float)viewport.Height, 0, 0};
    IDirect3DDevice9_SetVertexShaderConstantF(api, HALF_PIXEL_REGISTER, half_pixel, 1);
    return IDirect3DDevice9_SetViewport(api, &viewport);
}

static void bind_stage(IDirect3DDevice9 *api, DWORD stage, const gpu_texture *texture)
{
    static const D3DSAMPLERSTATETYPE axes[] = {D3DSAMP_ADDRESSU, D3DSAMP_ADDRESSV, D3DSAMP_ADDRESSW};
    IDirect3DDevice9_SetTexture(api, stage, texture ? ((const d3d9_texture *)texture)->sampled : NULL);
    if (!texture)
        return;
    const gpu_texture_desc *desc = &texture->desc;
    const DWORD filter = desc->filter == GPU_NEAREST ? D3DTEXF_POINT : D3DTEXF_LINEAR;
    IDirect3DDevice9_SetSamplerState(api, stage, D3DSAMP_MINFILTER, filter);
    IDirect3DDevice9_SetSamplerState(api, stage, D3DSAMP_MAGFILTER, filter);
    IDirect3DDevice9_SetSamplerState(api, stage, D3DSAMP_MIPFILTER,
                                     desc->filter == GPU_MIPMAP ? D3DTEXF_LINEAR : D3DTEXF_NONE);
    for (int axis = 0; axis < COUNT_OF(axes); axis++)
        IDirect3DDevice9_SetSamplerState(api, stage, axes[axis],
                                         desc->repeat[axis] ? D3DTADDRESS_WRAP
                                         : desc->mirrored   ? D3DTADDRESS_MIRROR
                                                            : D3DTADDRESS_CLAMP);
}

static void set_stage_floats(IDirect3DDevice9 *api, DWORD stage, D3DTEXTURESTAGESTATETYPE first,
                             const float *values, int count)
{
    for (int i = 0; i < count; i++) {
        DWORD bits;
        memcpy(&bits, &values[i], sizeof bits);
        IDirect3DDevice9_SetTextureStageState(api, stage, (D3DTEXTURESTAGESTATETYPE)((int)first + i), bits);
    }
}

/* ps.1.x takes its bump matrices and luminance from the texture stages, not from registers. */
static void set_combiner_constants(IDirect3DDevice9 *api, const stratus_ps1x_constants *constants)
{
    IDirect3DDevice9_SetPixelShaderConstantF(api, 0, constants->c[0], STRATUS_PS1X_CONSTANTS);
    for (DWORD stage = 0; stage < STRATUS_PS1X_STAGES; stage++) {
        set_stage_floats(api, stage, D3DTSS_BUMPENVMAT00, constants->bump[stage], 4);
        set_stage_floats(api, stage, D3DTSS_BUMPENVLSCALE, constants->luminance[stage], 2);
    }
}

static void set_uniforms(IDirect3DDevice9 *api, const gpu_draw_call *call)
{
    const gpu_uniforms vertex = call->vertex_uniforms, fragment = call->fragment_uniforms;
    if (vertex.size)
        IDirect3DDevice9_SetVertexShaderConstantF(api, 0, vertex.data, (UINT)(vertex.size / REGISTER_BYTES));
    if (fragment.size && call->program->has_combiner)
        set_combiner_constants(api, fragment.data);
    else if (fragment.size)
        IDirect3DDevice9_SetPixelShaderConstantF(api, 0, fragment.data,
                                                 (UINT)(fragment.size / REGISTER_BYTES));
}

void d3d9_draw(gpu_device *device, const gpu_draw_call *call)
{
    d3d9_device *self = (d3d9_device *)device;
    IDirect3DDevice9 *api = self->api;
    const d3d9_program *program = (const d3d9_program *)call->program;
    const d3d9_geometry *geometry = (const d3d9_geometry *)call->geometry;
    IDirect3DDevice9_SetVertexShader(api, program->vertex);
    IDirect3DDevice9_SetPixelShader(api, program->fragment);
    set_uniforms(api, call);
    d3d_keep_failure(&self->failure, set_viewport(api, call));
    for (DWORD stage = 0; stage < GPU_STAGES; stage++)
        bind_stage(api, stage, call->stages[stage]);
    set_states(api, call->cull, self->has_depth ? call->depth : GPU_DEPTH_OFF, call->blend);

    IDirect3DDevice9_SetVertexDeclaration(api, geometry->declaration);
    IDirect3DDevice9_SetStreamSource(api, 0, geometry->vertices, 0, (UINT)call->geometry->stride);
    IDirect3DDevice9_SetIndices(api, geometry->indices);
    const UINT triangles = (UINT)call->index_count / 3;
    for (UINT drawn = 0, batch; drawn < triangles; drawn += batch) {
        batch = min(triangles - drawn, self->caps.MaxPrimitiveCount);
        d3d_keep_failure(&self->failure,
                         IDirect3DDevice9_DrawIndexedPrimitive(api, D3DPT_TRIANGLELIST, 0, 0,
                                                               (UINT)call->geometry->desc.vertex_count,
                                                               (UINT)call->first_index + 3 * drawn, batch));
    }
}
