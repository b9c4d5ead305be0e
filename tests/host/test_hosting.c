/* Drawing into a host's frame: its matrices, its depth, its colours and its state. */
#include "support/report.h"
#include "tests/host/hosting.h"
#include "tests/strict_gl.h"

#include <cglm/clipspace/persp_lh_no.h>
#include <cglm/clipspace/view_lh.h>

#define ASPECT ((float)WIDTH / HEIGHT)
#define FOG_DENSITY 0.1

static const char cloudy[] = "[camera]\nposition = 30 200 -70\ntarget = 330 500 730\nfov = 50\n[output]\n"
                             "[light.sun]\ndirection = -1 -1 -2\n[sky]\n[volume]\nwind = 20 5\n";

/* It only absorbs, and holds the camera and every wall. */
static stratus_scene *black_fog(void)
{
    return scene_from("[background]\ncolor = 0 0 1\n[volume]\nshape = box\nhollow = 0\nsize = 60 60 60\n"
                      "density = %g\nalbedo = 0 0 0\n",
                      FOG_DENSITY);
}

static void look_at_clouds(stratus_host_frame *host, stratus_axes axes)
{
    static vec3 poses[][3] = {[STRATUS_LEFT_HANDED_Y_UP] = {{30, 200, -70}, {330, 500, 730}, {0, 1, 0}},
                              [STRATUS_RIGHT_HANDED_Y_UP] = {{30, 200, 70}, {330, 500, -730}, {0, 1, 0}},
                              [STRATUS_RIGHT_HANDED_Z_UP] = {{30, -70, 200}, {330, 730, 500}, {0, 0, 1}}};
    const bool left = axes == STRATUS_LEFT_HANDED_Y_UP;
    mat4 view, projection;
    (left ? glm_lookat_lh : glm_lookat)(poses[axes][0], poses[axes][1], poses[axes][2], view);
    (left ? glm_perspective_lh_no : glm_perspective)(glm_rad(50), ASPECT, 1, 5000, projection);
    host_set_matrices(host, view, projection);
    host->axes = axes;
    host->time = 7;
}

static void each_kind_of_axes_shows_the_scenes_own_picture(void **state)
{
    (void)state;
    stratus_scene *scene = scene_from(cloudy);
    for (stratus_axes axes = STRATUS_LEFT_HANDED_Y_UP; axes <= STRATUS_RIGHT_HANDED_Z_UP; axes++) {
        stratus_host_frame host = host_open(STRATUS_DISPLAY_COLORS, 3 * (int)axes);
        look_at_clouds(&host, axes);
        host.depth_texture *= axes != STRATUS_RIGHT_HANDED_Y_UP;
        host_draw(scene, &host);
        const stratus_image hosted = host_read(&host);
        assert_at_least(compare_and_free(hosted, draw(scene, WIDTH, HEIGHT, host.time)).psnr, 44);
        host_close(&host);
    }
    stratus_scene_destroy(&scene);
}

static void a_banked_view_of_a_reduced_march_is_true(void **state)
{
    (void)state;
    stratus_scene *scene = scene_from(cloudy);
    set(scene, "volume.softness", "1");
    for (int bank = -150; bank < 180; bank += 60) {
        stratus_host_frame host = host_open_sized(4 * WIDTH, 4 * HEIGHT, STRATUS_DISPLAY_COLORS, 0);
        mat4 view, projection;
        glm_look((vec3){0, 200, 0}, (vec3){0, 0.3F, -1},
                 (vec3){sinf(glm_rad((float)bank)), cosf(glm_rad((float)bank)), 0}, view);
        glm_perspective(glm_rad(30), ASPECT, 1, 5000, projection);
        host_set_matrices(&host, view, projection);
        host.axes = STRATUS_RIGHT_HANDED_Y_UP;
        stratus_image pictures[2];
        for (int i = 0; i < COUNT_OF(pictures); i++) {
            set(scene, "volume.resolution", i ? "0.5" : "1");
            host_clear(0, 0, 1);
            host_clear(4 * MIDDLE, 0.5F, 0.5);
            host_draw(scene, &host);
            pictures[i] = host_read(&host);
        }
        const difference measured = compare_and_free(pictures[0], pictures[1]);
        print_message("%s\n", difference_describe(&measured).words);
        assert_between(measured.psnr, 40, 70);
        assert_at_most(measured.largest, 80); /* a halo on the wall would be over 100 */
        host_close(&host);
    }
    stratus_scene_destroy(&scene);
}

/* The wall is 0.8 grey, from the middle on. It is 9 units straight ahead, and nearer to the right by `slant`.
 * The window is given one unit ahead. */
static void check_fogged_wall(const stratus_host_frame *host, double left, double right, double half_height,
                              double slant)
{
    stratus_image picture = host_read(host);
    for (int y = 0; y < HEIGHT; y++) {
        assert_int_equal(pixel_at(&picture, MIDDLE - 1, y)[0], 0);
        assert_at_least(pixel_at(&picture, MIDDLE - 1, y)[2], 1);
        for (int x = MIDDLE; x < WIDTH; x++) {
            const double across = left + (right - left) * (x + 0.5) / WIDTH;
            const double up = half_height * (1 - 2 * (y + 0.5) / HEIGHT);
            const double distance = sqrt(1 + across * across + up * up) / (1.0 / 9 + slant * across);
            assert_near(pixel_at(&picture, x, y)[0], 204 * exp(-FOG_DENSITY * distance), 1.5);
        }
    }
    stratus_image_free(&picture);
}

static void draw_wall_in_fog(const stratus_scene *scene, stratus_host_frame *host, mat4 projection,
                             double far_depth, double wall_depth)
{
    host->axes = STRATUS_RIGHT_HANDED_Y_UP;
    host_set_matrices(host, GLM_MAT4_IDENTITY, projection);
    host_clear(0, 0.5F, far_depth);
    host_clear(host->x + MIDDLE, 0.8F, wall_depth);
    host_draw(scene, host);
}

static void fog_thickens_with_the_distance_in_the_hosts_depth(void **state)
{
    (void)state;
    stratus_scene *scene = black_fog();
    stratus_host_frame host = host_open(STRATUS_DISPLAY_COLORS, 5);
    mat4 off_axis;
    glm_frustum(-0.4F, 1.6F, -1, 1, 2, 100, off_axis);
    draw_wall_in_fog(scene, &host, off_axis, 1, (1.0 / 2 - 1.0 / 9) / (1.0 / 2 - 1.0 / 100));
    check_fogged_wall(&host, -0.2, 0.8, 0.5, 0);

    off_axis[0][2] = -0.1F * off_axis[3][2]; /* an oblique near plane, as for a reflection */
    draw_wall_in_fog(scene, &host, off_axis, 1, (1.0 / 2 - 1.0 / 9) / (1.0 / 2 - 1.0 / 100));
    check_fogged_wall(&host, -0.2, 0.8, 0.5, 0.1);

    uint8_t outside[4];
    gl.ReadPixels(host.x - 1, host.y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, outside);
    assert_near(outside[0], 127.5, 0.5);
    host_close(&host);
    stratus_scene_destroy(&scene);
}

static void clip_control_and_reversed_depth_are_followed(void **state)
{
    (void)state;
    enum { CLIP_ORIGIN = 0x935C, NEGATIVE_ONE_TO_ONE = 0x935E, ZERO_TO_ONE = 0x935F };
    typedef void(GLAD_API_PTR * clip_control)(GLenum, GLenum);
    if (!strstr(stratus_renderer_info(drawing->renderer)->driver, "Mesa"))
        skip(); /* others may lack glClipControl */
    const clip_control control = (clip_control)drawing->target.gl_loader("glClipControl");
    stratus_scene *scene = black_fog();
    stratus_host_frame host = host_open(STRATUS_DISPLAY_COLORS, 0);
    control(GL_LOWER_LEFT, ZERO_TO_ONE);
    draw_wall_in_fog(scene, &host, (mat4){{1, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, 0, -1}, {0, 0, 0.5F, 0}}, 0,
                     0.5 / 9);
    control(GL_LOWER_LEFT, NEGATIVE_ONE_TO_ONE);
    check_fogged_wall(&host, -1, 1, 0.5, 0);

    /* With the origin at the upper left, the top row comes first, as in our own pictures. */
    stratus_scene *sky =
        scene_from("[sky]\n[camera]\nposition = 30 200 -70\ntarget = 330 500 730\nfov = 50\n");
    look_at_clouds(&host, STRATUS_RIGHT_HANDED_Y_UP);
    host_clear(0, 0, 1);
    control(GL_UPPER_LEFT, NEGATIVE_ONE_TO_ONE);
    host_draw(sky, &host);
    GLint kept = 0;
    gl.GetIntegerv(CLIP_ORIGIN, &kept);
    control(GL_LOWER_LEFT, NEGATIVE_ONE_TO_ONE);
    assert_int_equal(kept, GL_UPPER_LEFT);
    const stratus_image hosted = host_read(&host);
    gl.ReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, hosted.pixels);
    assert_at_least(compare_and_free(hosted, draw(sky, WIDTH, HEIGHT, host.time)).psnr, 44);
    stratus_scene_destroy(&sky);
    host_close(&host);
    stratus_scene_destroy(&scene);
}

static void clear_air_keeps_the_hosts_colours(void **state)
{
    (void)state;
    stratus_scene *scene = scene_from("[output]\nexposure = 1.5\n[background]\ncolor = 3 3 3\n");
    stratus_host_frame host = host_open(STRATUS_DISPLAY_COLORS, 0);
    look_at_clouds(&host, STRATUS_RIGHT_HANDED_Y_UP);
    for (int tone = 0; tone < 2; tone++) {
        set(scene, "output.tonemap", tone ? "none" : "soft");
        for (int x = 0; x < WIDTH; x++)
            host_clear(x, (float)(x * 255 / (WIDTH - 1)) / 255, 0.5); /* NOLINT(bugprone-integer-division) */
        const stratus_image before = host_read(&host);
        host_draw(scene, &host);
        assert_int_equal(compare_and_free(before, host_read(&host)).largest, 0);
    }
    host_close(&host);

    host = host_open(STRATUS_LINEAR_LIGHT, 0);
    look_at_clouds(&host, STRATUS_RIGHT_HANDED_Y_UP);
    host_clear(1, 40, 0.5);
    host_draw(scene, &host);
    float light[2][4];
    gl.ReadPixels(0, 0, 2, 1, GL_RGBA, GL_FLOAT, light);
    assert_near(light[0][0], 3, 0.01);
    assert_near(light[1][0], 40, 0.1);
    host_close(&host);
    stratus_scene_destroy(&scene);
}

/* Each would spoil the picture if it were left on. */
static const GLenum awkward[] = {GL_BLEND,          GL_CULL_FACE,        GL_DEPTH_TEST,
                                 GL_SCISSOR_TEST,   GL_COLOR_LOGIC_OP,   GL_RASTERIZER_DISCARD,
                                 GL_CLIP_DISTANCE1, GL_PRIMITIVE_RESTART};

typedef struct snapshot {
    GLint values[256][4];
} snapshot;

static snapshot take_snapshot(void)
{
    static const GLenum names[] = {GL_ACTIVE_TEXTURE,
                                   GL_DRAW_FRAMEBUFFER_BINDING,
                                   GL_READ_FRAMEBUFFER_BINDING,
                                   GL_CURRENT_PROGRAM,
                                   GL_VERTEX_ARRAY_BINDING,
                                   GL_ARRAY_BUFFER_BINDING,
                                   GL_ELEMENT_ARRAY_BUFFER_BINDING,
                                   GL_PIXEL_UNPACK_BUFFER_BINDING,
                                   GL_UNIFORM_BUFFER_BINDING,
                                   GL_VIEWPORT,
                                   GL_SCISSOR_BOX,
                                   GL_FRONT_FACE,
                                   GL_CULL_FACE_MODE,
                                   GL_DEPTH_FUNC,
                                   GL_DEPTH_WRITEMASK,
                                   GL_COLOR_WRITEMASK,
                                   GL_COLOR_CLEAR_VALUE,
                                   GL_BLEND_SRC_RGB,
                                   GL_BLEND_DST_ALPHA,
                                   GL_POLYGON_MODE,
                                   GL_UNPACK_ALIGNMENT,
                                   GL_UNPACK_ROW_LENGTH,
                                   GL_DITHER};
    static const GLenum of_units[] = {GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_3D, GL_SAMPLER_BINDING};
    static const GLenum indexed[] = {GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_SIZE, GL_COLOR_WRITEMASK};
    snapshot taken = {0};
    GLint(*next)[4] = taken.values;
    for (int i = 0; i < COUNT_OF(names); i++)
        gl.GetIntegerv(names[i], *next++);
    for (int i = 0; i < COUNT_OF(awkward); i++)
        gl.GetIntegerv(awkward[i], *next++);
    for (GLuint unit = 0; unit < 8; unit++) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        for (int i = 0; i < COUNT_OF(of_units); i++) {
            gl.GetIntegerv(of_units[i], *next++);
            gl.GetIntegeri_v(indexed[i], unit, *next++);
        }
    }
    gl.ActiveTexture((GLenum)taken.values[0][0]);
    return taken;
}

static void make_state_awkward(const stratus_host_frame *host)
{
    GLuint buffer = 0, sampler = 0, array = 0;
    gl.GenVertexArrays(1, &array);
    gl.BindVertexArray(array);
    gl.GenBuffers(1, &buffer);
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
    gl.BufferData(GL_PIXEL_UNPACK_BUFFER, 64, NULL, GL_STATIC_DRAW);
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer);
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
    gl.BindBufferRange(GL_UNIFORM_BUFFER, 1, buffer, 0, 32);
    gl.GenSamplers(1, &sampler);
    for (GLuint unit = 0; unit < 10; unit++) {
        gl.BindSampler(unit, sampler);
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        gl.BindTexture(GL_TEXTURE_2D, host->depth_texture);
    }
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    for (int i = 0; i < COUNT_OF(awkward); i++)
        gl.Enable(awkward[i]);
    gl.PixelStorei(GL_UNPACK_ROW_LENGTH, 7);
    gl.PixelStorei(GL_UNPACK_ALIGNMENT, 8);
    gl.Scissor(1, 2, 3, 4);
    gl.Viewport(4, 3, 2, 1);
    gl.LogicOp(GL_XOR);
    gl.BlendFunc(GL_DST_COLOR, GL_SRC_COLOR);
    gl.ColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
    gl.PolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    gl.FrontFace(GL_CW);
    gl.CullFace(GL_FRONT);
    gl.DepthFunc(GL_NEVER);
}

/* It leaves the context unfit for others, so it runs last. */
static void the_hosts_state_is_neither_felt_nor_changed(void **state)
{
    (void)state;
    stratus_scene *scene = scene_from(cloudy), *other = black_fog();
    stratus_host_frame plain = host_open(STRATUS_DISPLAY_COLORS, 0);
    look_at_clouds(&plain, STRATUS_RIGHT_HANDED_Y_UP);
    host_draw(scene, &plain);
    const stratus_image expected = host_read(&plain);
    host_draw(other, &plain); /* so that the clouds' textures must be made again */

    stratus_host_frame host = host_open(STRATUS_DISPLAY_COLORS, 0);
    look_at_clouds(&host, STRATUS_RIGHT_HANDED_Y_UP);
    make_state_awkward(&host);
    gl.BindFramebuffer(GL_FRAMEBUFFER, plain.framebuffer);
    const snapshot before = take_snapshot();
    host_draw(scene, &host);
    snapshot after = take_snapshot();
    assert_memory_equal(&before, &after, sizeof before);

    host.projection[0] = 0;
    assert_false(stratus_draw_into(drawing->renderer, scene, &host, &(stratus_report){0}));
    after = take_snapshot();
    assert_memory_equal(&before, &after, sizeof before);
    assert_int_equal(compare_and_free(expected, host_read(&host)).largest, 0);
    host_close(&host);
    stratus_scene_destroy(&scene);
    stratus_scene_destroy(&other);
}

static void expect_refusal(const stratus_scene *scene, stratus_host_frame *host,
                           const stratus_host_frame *sound, const char *words)
{
    stratus_report report = {0};
    assert_false(stratus_draw_into(drawing->renderer, scene, host, &report));
    assert_int_equal(report.status, STRATUS_BAD_INPUT);
    assert_contains(report.message, words);
    *host = *sound;
}

static void only_the_sky_alone_may_be_multisampled(void **state)
{
    (void)state;
    stratus_scene *scene = scene_from("[background]\ncolor = 0.2 0.4 0.6\n");
    const stratus_host_frame resolved = host_open(STRATUS_DISPLAY_COLORS, 0);
    stratus_host_frame host = resolved;
    GLuint samples = 0;
    gl.GenRenderbuffers(1, &samples);
    gl.BindRenderbuffer(GL_RENDERBUFFER, samples);
    gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, 4, GL_RGBA8, WIDTH, HEIGHT);
    gl.GenFramebuffers(1, &host.framebuffer);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, host.framebuffer);
    gl.FramebufferRenderbuffer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, samples);
    look_at_clouds(&host, STRATUS_RIGHT_HANDED_Y_UP);
    stratus_host_frame sky_alone = host;
    sky_alone.depth_texture = 0;
    expect_refusal(scene, &host, &sky_alone, "resolve");

    host_draw(scene, &sky_alone);
    gl.BlitFramebuffer(0, 0, WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    stratus_image picture = host_read(&resolved);
    assert_int_equal(pixel_at(&picture, 5, 5)[2], 153);
    stratus_image_free(&picture);
    host_close(&host);
    host_close(&resolved);
    stratus_scene_destroy(&scene);
}

static void count_warning(void *count, const char *message)
{
    *(int *)count += strstr(message, "0x0500") != NULL;
}

static void mistakes_are_named(void **state)
{
    (void)state;
    stratus_scene *scene = scene_from("[background]\n");
    stratus_host_frame sound = host_open(STRATUS_DISPLAY_COLORS, 0);
    look_at_clouds(&sound, STRATUS_RIGHT_HANDED_Y_UP);
    stratus_host_frame host = sound;
    host_set_matrices(&host, GLM_MAT4_IDENTITY, GLM_MAT4_IDENTITY);
    expect_refusal(scene, &host, &sound, "not orthographic");
    host.view[12] = (double)NAN;
    expect_refusal(scene, &host, &sound, "finite");
    host.framebuffer = 9999;
    expect_refusal(scene, &host, &sound, "9999 is not a framebuffer");
    host.depth_texture = 9999;
    expect_refusal(scene, &host, &sound, "not a GL_TEXTURE_2D");
    host.x = 1;
    expect_refusal(scene, &host, &sound, "does not fit");
    host.colors = STRATUS_LINEAR_LIGHT;
    expect_refusal(scene, &host, &sound, "[output]");

    int warnings = 0;
    stratus_report report = {.warn = count_warning, .user = &warnings};
    gl.Enable(0);
    assert_succeeds(stratus_draw_into(drawing->renderer, scene, &host, &report), report);
    assert_int_equal(warnings, 1);
    assert_at_most(strict_gl_take_complaints(), 1);
    host_close(&host);
    stratus_scene_destroy(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_axes_shows_the_scenes_own_picture),
        cmocka_unit_test(a_banked_view_of_a_reduced_march_is_true),
        cmocka_unit_test(fog_thickens_with_the_distance_in_the_hosts_depth),
        cmocka_unit_test(clip_control_and_reversed_depth_are_followed),
        cmocka_unit_test(clear_air_keeps_the_hosts_colours),
        cmocka_unit_test(only_the_sky_alone_may_be_multisampled),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(the_hosts_state_is_neither_felt_nor_changed),
    };
    return RUN_ON_OPENGL(tests);
}
