/* Media against Beer-Lambert and sums worked out here. */
#include "tests/drawing.h"
#include "tests/rays.h"

enum { WIDTH = 96, HEIGHT = 54 };

static const char *const samplers[] = {"structured", "fixed-z", "pinned", "jittered", "reference"};

static dvec3 ray_of(const stratus_scene *scene, int x, int y)
{
    const view eye = view_at(&scene->camera, 0, (double)WIDTH / HEIGHT);
    return dvec3_unit(ray_through(&eye, 2 * (x + 0.5) / WIDTH - 1, 1 - 2 * (y + 0.5) / HEIGHT));
}

#define WHITE "[material.white]\ndiffuse = 0\nemissive = 1\n"

static void fog_dims_a_wall_by_its_true_distance(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * COUNT_OF(samplers); i++) {
        const double x = i % 2 ? 1e6 : 0;
        stratus_scene *scene =
            scene_from("[camera]\nposition = %f 0 0\ntarget = %f 0 1\n" WHITE
                       "[mesh.wall]\nmaterial = white\nposition = %f 0 4.3\nscale = 30 30 1\n"
                       "[volume]\nshape = box\ncenter = %f 0 0\nsize = 40\ndensity = 0.3\nalbedo = 0\n"
                       "period = 2\nresolution = 0.5\nsampler = %s\n",
                       x, x, x, x, samplers[i / 2]);
        stratus_image picture = draw(scene, WIDTH, HEIGHT, 0);
        for (int p = 0; p < WIDTH * HEIGHT; p++)
            assert_near(picture.pixels[4 * p], 255 * exp(-0.3 * 3.3 / ray_of(scene, p % WIDTH, p / WIDTH).z),
                        1);
        stratus_image_free(&picture);
        stratus_scene_destroy(&scene);
    }
}

static void a_thin_pole_and_glass_get_their_own_fog(void **state)
{
    (void)state;
    /* The pole is two pixels wide and the march's texels are six. The fog is from 1 to 9 away. */
    static const char *const poles[] = {"0 0 0 1", "0 0 0 0.6"};
    for (int i = 0; i < COUNT_OF(poles); i++) {
        stratus_scene *scene = scene_from(
            "[camera]\nposition = 0 0 0\ntarget = 0 0 1\nfov = 10\n[material.pole]\ndiffuse = %s\n"
            "emissive = 0 1 0\n[mesh.pole]\nmaterial = pole\nposition = 0 0 3\nscale = 0.0097 9 0.001\n"
            "[background]\ncolor = 0 0 1\n[volume]\nshape = box\ncenter = 0 0 5\nsize = 8\n"
            "density = 0.2\nalbedo = 0\nresolution = 0.1667\n",
            poles[i]);
        stratus_image picture = draw(scene, WIDTH, HEIGHT, 0);
        const double alpha = i ? 0.6 : 1;
        for (int x = WIDTH / 2 - 12; x < WIDTH / 2 + 12; x++) {
            const double covered = x == WIDTH / 2 || x == WIDTH / 2 - 1 ? alpha : 0;
            const uint8_t *pixel = pixel_at(&picture, x, HEIGHT / 2);
            assert_near(pixel[1], 255 * covered * exp(-0.2 * 2), 1);
            assert_near(pixel[2], 255 * (1 - covered) * exp(-0.2 * 8), 1);
        }
        stratus_image_free(&picture);
        stratus_scene_destroy(&scene);
    }
}

static void a_dense_medium_does_not_overshoot(void **state)
{
    (void)state;
    stratus_scene *scene = scene_from(
        "[background]\ncolor = 1\n[volume]\nshape = box\nsize = 4\ndensity = 5000\nalbedo = 0\nperiod = 1\n");
    stratus_image picture = draw(scene, WIDTH, HEIGHT, 0);
    assert_int_equal(pixel_at(&picture, WIDTH / 2, HEIGHT / 2)[0], 0);
    assert_int_equal(pixel_at(&picture, 0, 0)[0], 255);
    stratus_image_free(&picture);
    stratus_scene_destroy(&scene);
}

static void media_hide_each_other_in_order(void **state)
{
    (void)state;
    /* The lamp is far off and not attenuated, so its light is even. A medium scatters 0.62 of it. */
    stratus_scene *scene = scene_from(
        "[camera]\nfov = 1\n[light.lamp]\ntype = point\nposition = 0 1000 0\n"
        "[volume]\nshape = box\ndensity = 0.5\nalbedo = 1 0 0\nanisotropy = 0\n"
        "[volume.green]\nshape = box\ncenter = 0 0 6\ndensity = 0.4\nalbedo = 0 1 0\nanisotropy = 0\n"
        "[volume.blue]\nshape = box\ncenter = 0 0 12\ndensity = 1\nalbedo = 0 0 1\nanisotropy = 0\n");
    const double passed[3] = {exp(-1), exp(-0.8), exp(-2)};
    for (int from_behind = 0; from_behind < 2; from_behind++) {
        set(scene, "camera.position", from_behind ? "0 0 20" : "0 0 -5");
        stratus_image picture = draw(scene, 3, 3, 0);
        double reaching = 1;
        for (int i = 0; i < 3; i++) {
            const int box = from_behind ? 2 - i : i;
            assert_near(pixel_at(&picture, 1, 1)[box], 255 * 0.62 * reaching * (1 - passed[box]), 1);
            reaching *= passed[box];
        }
        stratus_image_free(&picture);
    }
    stratus_scene_destroy(&scene);
}

/* The light that a spot at (0, 5, 0), pointing down, scatters along a ray. A slab at y = 3 may shade it. */
static double shaft_along(dvec3 ray, bool shaded)
{
    double sum = 0;
    const double step = 0.002, density = 0.1;
    for (int i = 0; i < 5000; i++) {
        const double t = (i + 0.5) * step;
        const dvec3 from_light = dvec3_sub(dvec3_scale(ray, t), (dvec3){0, 5, 5});
        const double d = dvec3_length(from_light), spread = 2 / -from_light.y;
        const bool blocked =
            shaded && fabs(from_light.x * spread) < 0.25 && fabs(from_light.z * spread) < 0.5;
        if (!blocked && t * ray.z < 9)
            sum += step * density * exp(-density * t) * 0.62 * 9 * pow(-from_light.y / d, 6) /
                   (1 + 0.1 * d + 0.02 * d * d);
    }
    return 255 * sum;
}

static void a_spot_lights_fog_except_in_shadow(void **state)
{
    (void)state;
    stratus_scene *scene = scene_from(
        "[camera]\nposition = 0 0 -5\nfov = 20\n[light.spot]\ntype = spot\nposition = 0 5 0\ndiffuse = 9\n"
        "exponent = 6\nattenuation = 1 0.1 0.02\n[mesh.slab]\nshape = plane\nposition = 0 3 0\nscale = 0.25 "
        "1 0.5\n"
        "[volume]\nshape = box\ncenter = 0 0 -1\nsize = 10\ndensity = 0.1\nanisotropy = 0\nperiod = 0.1\n");
    for (int shaded = 0; shaded < 2; shaded++) {
        set(scene, "light.spot.shadow", "%d", shaded);
        stratus_image picture = draw(scene, WIDTH, HEIGHT, 0);
        for (int x = 0; x < WIDTH; x += 12)
            assert_near(pixel_at(&picture, x, 20)[0], fmin(shaft_along(ray_of(scene, x, 20), shaded), 255),
                        2.5);
        stratus_image_free(&picture);
    }
    stratus_scene_destroy(&scene);
}

static void a_frame_owes_nothing_to_the_ones_before(void **state)
{
    (void)state;
    stratus_scene *scene = scene_named("clouds");
    context *const used = drawing;
    stratus_report report = {0};
    context *fresh = open_strictly((context_desc){.backend = used->target.backend}, &report);
    assert_succeeds(fresh, report);
    for (int i = 0; i < COUNT_OF(samplers); i++) {
        set(scene, "volume.sampler", "%s", samplers[i]);
        stratus_image in_sequence = {0};
        for (int number = -2; number <= 1; number++) {
            stratus_image_free(&in_sequence);
            in_sequence = draw(scene, 48, 27, number);
        }
        drawing = fresh;
        const stratus_image alone = draw(scene, 48, 27, 1);
        drawing = used;
        assert_int_equal(compare_and_free(in_sequence, alone).largest, 0);
    }
    context_close(&fresh);
    stratus_scene_destroy(&scene);
}

static void clouds_stay_true_far_away_and_long_after(void **state)
{
    (void)state;
    stratus_scene *scene = scene_named("clouds");
    set(scene, "camera.turn", "0");
    static const double times[] = {0, 360000};
    for (int i = 0; i < COUNT_OF(times); i++) {
        set(scene, "camera.position", "%g 1750 %g", 1e6 * i, -1e6 * i);
        set(scene, "camera.target", "%f 1600 %f", 1e6 * i, 1000 - 1e6 * i);
        set(scene, "volume.sampler", "structured");
        const stratus_image sampled = draw(scene, WIDTH, HEIGHT, times[i]);
        set(scene, "volume.sampler", "reference");
        assert_at_least(compare_and_free(sampled, draw(scene, WIDTH, HEIGHT, times[i])).psnr, 41);
    }
    stratus_scene_destroy(&scene);
}

static void the_wind_carries_the_planes(void **state)
{
    (void)state;
    /* Even with planes so coarse that they print themselves on the cloud, drifting with it changes nothing.
     */
    stratus_scene *scene =
        scene_from("[camera]\nposition = 0 1750 0\ntarget = 0 1600 1000\nvelocity = 31 0 -17\n"
                   "[light.sun]\n[volume]\ncoverage = 0.8\nwind = 31 -17\nperiod = 200\n");
    const stratus_image first = draw(scene, WIDTH, HEIGHT, 0);
    assert_at_most(compare_and_free(first, draw(scene, WIDTH, HEIGHT, 360003)).largest, 1);
    stratus_scene_destroy(&scene);
}

static void structured_planes_hold_still_when_the_view_turns(void **state)
{
    (void)state;
    /* The ray through the right pixel of one view goes through the middle pixel of the other. */
    stratus_scene *scene =
        scene_from("[camera]\nposition = 0 1750 0\ntarget = 0 1750 1000\nfov = 90\nturn = 45\n"
                   "[light.sun]\n[volume]\ncoverage = 0.9\nperiod = 150\n");
    double changes[2] = {0};
    for (int i = 0; i < 2; i++) {
        set(scene, "volume.sampler", "%s", samplers[i]);
        for (int step = 0; step < 24; step++) {
            stratus_image ahead = draw(scene, 3, 1, step / 3.0),
                          turned = draw(scene, 3, 1, step / 3.0 + atan(2) / (PI / 4));
            changes[i] += abs(pixel_at(&ahead, 2, 0)[0] - pixel_at(&turned, 1, 0)[0]);
            stratus_image_free(&ahead);
            stratus_image_free(&turned);
        }
    }
    assert_at_most(changes[0], 6);
    assert_at_least(changes[1], 100);
    stratus_scene_destroy(&scene);
}

static void the_debug_view_shows_three_passes(void **state)
{
    (void)state;
    stratus_scene *scene =
        scene_from("[camera]\nfov = 90\n[volume]\nshape = box\nalbedo = 0\ndebug = marches\nbevel = 0.3\n");
    stratus_image picture = draw(scene, WIDTH, HEIGHT, 0);
    int counts[4] = {0}; /* black, green, red, yellow */
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        counts[2 * (picture.pixels[4 * i] > 0) + (picture.pixels[4 * i + 1] > 0)]++;
    assert_int_equal(counts[0], 0);
    assert_true(counts[1] > counts[3] && counts[3] > counts[2] && counts[2] > 0);
    stratus_image_free(&picture);
    stratus_scene_destroy(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fog_dims_a_wall_by_its_true_distance),
        cmocka_unit_test(a_thin_pole_and_glass_get_their_own_fog),
        cmocka_unit_test(a_dense_medium_does_not_overshoot),
        cmocka_unit_test(media_hide_each_other_in_order),
        cmocka_unit_test(a_spot_lights_fog_except_in_shadow),
        cmocka_unit_test(a_frame_owes_nothing_to_the_ones_before),
        cmocka_unit_test(clouds_stay_true_far_away_and_long_after),
        cmocka_unit_test(the_wind_carries_the_planes),
        cmocka_unit_test(structured_planes_hold_still_when_the_view_turns),
        cmocka_unit_test(the_debug_view_shows_three_passes),
    };
    return RUN_ON_EACH_BACKEND(tests);
}
