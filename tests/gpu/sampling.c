/* What shaders read from each kind and format of texture. */
#include "tests/gpu/conformance.h"

#define RED            \
    {                  \
        255, 0, 0, 255 \
    }
#define GREEN          \
    {                  \
        0, 255, 0, 255 \
    }
#define BLUE           \
    {                  \
        0, 0, 255, 255 \
    }
#define WHITE              \
    {                      \
        255, 255, 255, 255 \
    }

typedef struct lookup {
    float origin[3], across[3], down[3]; /* coordinates at the top left, and their change over the picture */
} lookup;

static const lookup whole_image = {.across = {1}, .down = {0, 1}};

static void draw_texture(const gpu_texture *texture, lookup at)
{
    rig_uniforms rig = {0};
    memcpy(rig.origin[0].raw, at.origin, sizeof at.origin);
    memcpy(rig.du[0].raw, at.across, sizeof at.across);
    memcpy(rig.dv[0].raw, at.down, sizeof at.down);
    gpu_draw(device_of(drawing),
             &(gpu_draw_call){.program = make_combiner("texld r0, t0", texture->desc.kind),
                              .geometry = make_quad(-1, 1, 1, -1),
                              .vertex_uniforms = GPU_UNIFORMS(rig),
                              .stages = {texture}});
}

static const gpu_texture *sample(const gpu_texture *texture, int width, int height, lookup at)
{
    const gpu_texture *target = begin_picture(width, height);
    draw_texture(texture, at);
    return target;
}

void texels_keep_their_places_and_channels(void **state)
{
    (void)state;
    static const uint8_t texels[][4] = {RED, GREEN, BLUE, WHITE, {0}, RED};
    const gpu_texture *texture = make_texture((gpu_texture_desc){.width = 3, .height = 2, .texels = texels});
    expect_pattern(sample(texture, 6, 2, whole_image), "rrggbb"
                                                       "ww..rr");
}

void each_axis_repeats_clamps_or_mirrors(void **state)
{
    (void)state;
    static const uint8_t texels[][4] = {RED, GREEN, BLUE, WHITE};
    const lookup twice = {.across = {2}, .down = {0, 2}};
    gpu_texture_desc desc = {.repeat = {true, false}, .width = 2, .height = 2, .texels = texels};
    expect_pattern(sample(make_texture(desc), 4, 4, twice), "rgrg"
                                                            "bwbw"
                                                            "bwbw"
                                                            "bwbw");
    desc.repeat[0] = false;
    desc.repeat[1] = true;
    expect_pattern(sample(make_texture(desc), 4, 4, twice), "rggg"
                                                            "bwww"
                                                            "rggg"
                                                            "bwww");
    desc.mirrored = true;
    expect_pattern(sample(make_texture(desc), 4, 4, twice), "rggr"
                                                            "bwwb"
                                                            "rggr"
                                                            "bwwb");
}

void half_floats_are_filtered(void **state)
{
    (void)state;
    enum { HALF = 0x3800, ONE = 0x3C00 };
    static const uint16_t texels[] = {0, ONE, HALF, ONE, ONE, 0, HALF, 0};
    static const float expected[] = {0,     1,     0.5F, 1,     0.25F, 0.75F, 0.5F, 0.75F,
                                     0.75F, 0.25F, 0.5F, 0.25F, 1,     0,     0.5F, 0};
    const gpu_texture_desc desc = {
        .format = GPU_RGBA16F, .filter = GPU_LINEAR, .width = 2, .height = 1, .texels = texels};
    expect_pixels(sample(make_texture(desc), 4, 1, whole_image), expected, 4, ONE_LEVEL);
}

void mip_levels_follow_the_scale(void **state)
{
    (void)state;
    static const uint8_t levels[4 * 2 + 2 + 1][4] = {RED, RED, RED,   RED,   RED, RED,
                                                     RED, RED, GREEN, GREEN, BLUE};
    const gpu_texture *texture = make_texture((gpu_texture_desc){
        .filter = GPU_MIPMAP, .repeat = {true, true}, .width = 4, .height = 2, .texels = levels});
    static const struct {
        float texels_a_pixel, color[4];
        double tolerance; /* drivers approximate the logarithm */
    } scales[] = {{1, {1, 0, 0, 1}, 0.01},
                  {1.4142F, {0.5F, 0.5F, 0, 1}, 0.15},
                  {2, {0, 1, 0, 1}, 0.01},
                  {16, {0, 0, 1, 1}, 0.01}};
    for (int i = 0; i < COUNT_OF(scales); i++) {
        const lookup at = {.across = {scales[i].texels_a_pixel}, .down = {0, scales[i].texels_a_pixel}};
        expect_pixels(sample(texture, 4, 2, at), scales[i].color, 1, scales[i].tolerance);
    }
}

void cube_faces_come_in_order(void **state)
{
    (void)state;
    /* Each face as it is seen from inside, by the convention that Direct3D and OpenGL share. */
    static const lookup faces[6] = {
        {{1, 1, 1}, {0, 0, -2}, {0, -2, 0}}, {{-1, 1, -1}, {0, 0, 2}, {0, -2, 0}},
        {{-1, 1, -1}, {2, 0, 0}, {0, 0, 2}}, {{-1, -1, 1}, {2, 0, 0}, {0, 0, -2}},
        {{-1, 1, 1}, {2, 0, 0}, {0, -2, 0}}, {{1, 1, -1}, {-2, 0, 0}, {0, -2, 0}},
    };
    uint8_t texels[6][16];
    float expected[6][16];
    for (int i = 0; i < 6 * 16; i++) {
        texels[i / 16][i % 16] = (uint8_t)(2 * i);
        expected[i / 16][i % 16] = (float)(2 * i) / 255;
    }
    const gpu_texture *cube = make_texture((gpu_texture_desc){
        .kind = STRATUS_TEXTURE_CUBE, .width = 2, .height = 2, .depth = 6, .texels = texels});
    for (int face = 0; face < 6; face++)
        expect_pixels(sample(cube, 2, 2, faces[face]), expected[face], 4, ONE_LEVEL);
}

/* A texture of one channel leaves the others to the backend, so only red is kept. */
static const gpu_texture *spread_red(const gpu_texture *picture)
{
    const gpu_texture *target = begin_picture(picture->desc.width, picture->desc.height);
    const rig_uniforms rig = {.du = {{{1}}}, .dv = {{{0, 1}}}};
    gpu_draw(device_of(drawing),
             &(gpu_draw_call){.program = make_combiner("texld r0, t0\nmov r0, r0.r", STRATUS_TEXTURE_2D),
                              .geometry = make_quad(-1, 1, 1, -1),
                              .vertex_uniforms = GPU_UNIFORMS(rig),
                              .stages = {picture}});
    return target;
}

void volumes_are_filtered_between_slices(void **state)
{
    (void)state;
    enum { WIDTH = 3, HEIGHT = 2, SLICE = WIDTH * HEIGHT, DEPTH = 2 };
    for (int channels = 1; channels <= 4; channels += 3) {
        uint8_t texels[SLICE * DEPTH * 4] = {0};
        for (int i = 0; i < SLICE * DEPTH; i++)
            texels[i * channels] = (uint8_t)(20 * i);
        const gpu_texture *volume =
            make_texture((gpu_texture_desc){.kind = STRATUS_TEXTURE_VOLUME,
                                            .format = channels == 1 ? GPU_R8 : GPU_RGBA8,
                                            .filter = GPU_LINEAR,
                                            .repeat = {[2] = true},
                                            .width = WIDTH,
                                            .height = HEIGHT,
                                            .depth = DEPTH,
                                            .texels = texels});
        /* Once round, and a quarter of the way from the first slice to the second. */
        const lookup between = {{0, 0, 1.375F}, {1}, {0, 1}};
        float expected[4 * SLICE];
        for (int i = 0; i < SLICE; i++)
            for (int channel = 0; channel < 4; channel++)
                expected[4 * i + channel] = 20 * ((float)i + 0.25F * SLICE) / 255;
        expect_pixels(spread_red(sample(volume, WIDTH, HEIGHT, between)), expected, SLICE, ONE_LEVEL);
    }
}

void a_single_float_target_can_be_sampled(void **state)
{
    (void)state;
    gpu_texture *depths = make_target(GPU_R32F, 2, 1);
    gpu_begin_pass(device_of(drawing),
                   &(gpu_pass){.targets = {depths}, .clear = true, .clear_color = {0.2F}});
    draw_flat((gpu_draw_call){.viewport = {1, 0, 1, 1}}, 0.6F, 0, 0, 0);
    expect_pixels(spread_red(depths), (float[]){0.2F, 0.2F, 0.2F, 0.2F, 0.6F, 0.6F, 0.6F, 0.6F}, 2,
                  ONE_LEVEL);
}

void targets_can_swap_roles(void **state)
{
    (void)state;
    gpu_texture *other = make_target(GPU_RGBA8, 4, 1), *pair[2] = {begin_picture(4, 1), other};
    draw_flat((gpu_draw_call){.viewport = {3, 0, 1, 1}}, 0, 1, 0, 1);
    for (int turn = 0; turn < 2; turn++) {
        gpu_begin_pass(device_of(drawing), &(gpu_pass){.targets = {pair[1 - turn]}, .clear = true});
        draw_texture(pair[turn], (lookup){{0.25F}, {1}, {0, 1}});
    }
    expect_pattern(pair[0], ".ggg");
}
