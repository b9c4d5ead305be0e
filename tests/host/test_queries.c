/* What the processor says of a scene, against equations and against the picture. */
#include "tests/drawing.h"

static stratus_daylight daylight_at(const stratus_scene *scene, double time, stratus_axes axes)
{
    stratus_report report = {0};
    stratus_daylight day;
    assert_succeeds(stratus_scene_daylight(scene, time, axes, &day, &report), report);
    return day;
}

static void daylight_is_given_in_the_hosts_axes(void **state)
{
    (void)state;
    stratus_scene *scene = scene_from("[light.sun]\ndirection = -2 -3 -6\ndiffuse = 1 0.5 0.25\n"
                                      "[background]\ncolor = 0.1 0.2 0.3\n");
    const double sevenths[][3] = {{2, 3, 6}, {2, 3, -6}, {2, 6, 3}};
    for (stratus_axes axes = STRATUS_LEFT_HANDED_Y_UP; axes <= STRATUS_RIGHT_HANDED_Z_UP; axes++) {
        const stratus_daylight day = daylight_at(scene, 0, axes);
        for (int i = 0; i < 3; i++) {
            assert_near(day.to_sun[i], sevenths[axes][i] / 7, 1e-12);
            assert_near(day.sun[i], pow(0.5, i), 1e-12);
            assert_near(day.sky[i], 0.1 * (i + 1), 1e-12);
        }
    }
    set(scene, "light.sun.diffuse@0", "1");
    set(scene, "light.sun.diffuse@4", "0");
    assert_near(daylight_at(scene, 2, STRATUS_LEFT_HANDED_Y_UP).sun[0], 0.5, 1e-9);
    set(scene, "light.sun.direction", "0 1 1");
    assert_near(daylight_at(scene, 0, STRATUS_LEFT_HANDED_Y_UP).sun[0], 0, 0);
    stratus_scene_destroy(&scene);
}

static void an_even_box_follows_beers_law(void **state)
{
    (void)state;
    stratus_scene *scene =
        scene_from("[volume]\nshape = box\nhollow = 0\ncenter = 0 0 10\nsize = 2 4 6\ndensity = 0.2\n");
    stratus_probe *probe = probe_of(scene, STRATUS_RIGHT_HANDED_Y_UP, 0);
    const double start[3] = {0}, middle[3] = {0, 0, -10}, beyond[3] = {0, 0, -1e12}, behind[3] = {0, 0, 10};
    assert_near(stratus_probe_density(probe, middle), 0.2, 1e-9);
    assert_near(stratus_probe_density(probe, behind), 0, 0);
    assert_near(stratus_probe_transmittance(probe, start, middle), exp(-0.2 * 3), 1e-6);
    assert_near(stratus_probe_transmittance(probe, start, beyond), exp(-0.2 * 6), 1e-6);
    assert_near(stratus_probe_transmittance(probe, start, behind), 1, 0);
    assert_near(stratus_probe_transmittance(probe, middle, middle), 1, 0);
    assert_true(isnan(stratus_probe_transmittance(probe, start, (double[]){HUGE_VAL, 0, 0})));
    assert_true(isnan(stratus_probe_density(probe, (double[]){0, (double)NAN, 0})));

    stratus_report report = {0};
    set(scene, "volume.hollow", "0.5");
    set(scene, "volume.density@0", "0");
    set(scene, "volume.density@2", "0.4");
    assert_false(stratus_probe_update(probe, scene, (double)NAN, &report));
    assert_succeeds(stratus_probe_update(probe, scene, 1, &report), report);
    assert_near(stratus_probe_density(probe, middle), 0, 0);
    assert_near(stratus_probe_transmittance(probe, start, beyond), exp(-0.2 * 3), 0.01);
    stratus_probe_destroy(&probe);
    stratus_scene_destroy(&scene);
}

static void density_adds_up_to_transmittance_and_moves_with_the_wind(void **state)
{
    (void)state;
    stratus_scene *scene =
        scene_from("[volume]\nbase = 1000\ntop = 2000\ncoverage = 0.8\ndensity = 0.002\nwind = 30 -10\n");
    stratus_probe *probe = probe_of(scene, STRATUS_LEFT_HANDED_Y_UP, 0),
                  *later = probe_of(scene, STRATUS_LEFT_HANDED_Y_UP, 1e6);
    int cloudy = 0;
    for (int i = 0; i < 100; i++) {
        const double from[3] = {137.0 * i, 1300, 0}, to[3] = {from[0] + 10, 1300, 0};
        double depth = 0;
        for (int step = 0; step < 10; step++)
            depth += stratus_probe_density(probe, (double[]){from[0] + step + 0.5, 1300, 0});
        cloudy += depth > 0.01;
        assert_near(stratus_probe_transmittance(probe, from, to), exp(-depth), 0.003);
        assert_near(stratus_probe_density(later, (double[]){from[0] + 3e7, 1300, -1e7}),
                    stratus_probe_density(probe, from), 1e-5);
        assert_near(stratus_probe_density(probe, (double[]){from[0], 999, 0}), 0, 0);
    }
    assert_between(cloudy, 5, 95);
    stratus_probe_destroy(&later);
    stratus_probe_destroy(&probe);
    stratus_scene_destroy(&scene);
}

/* Media that only absorb, before white, make a picture of their own transmittance. */
static void compare_with_picture(const char *media, double height)
{
    enum { SIDE = 40, TIME = 12 };
    stratus_scene *scene = scene_from("[camera]\nposition = 0 %g 0\ntarget = 0 %g 1\nfov = 90\n[background]\n"
                                      "color = 1 1 1\n[volume]\nsampler = reference\nalbedo = 0 0 0\n%s",
                                      height, height, media);
    stratus_probe *probe = probe_of(scene, STRATUS_LEFT_HANDED_Y_UP, TIME);
    stratus_image picture = draw(scene, SIDE, SIDE, TIME);
    double error = 0;
    int partial = 0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const double to[3] = {1e6 * ((2 * x + 1.0) / SIDE - 1), height + 1e6 * (1 - (2 * y + 1.0) / SIDE),
                                  1e6};
            const double level = 255 * stratus_probe_transmittance(probe, (double[]){0, height, 0}, to);
            if (level < 20 || level > 250) /* the march ends early where it is nearly black */
                assert_near(pixel_at(&picture, x, y)[0], level, 12);
            else
                error += fabs(pixel_at(&picture, x, y)[0] - level), partial++;
        }
    }
    print_message("Over %d partly hidden pixels, the mean error is %.2f levels.\n", partial, error / partial);
    assert_at_least(partial, 100);
    assert_at_most(error / partial, 1);
    stratus_image_free(&picture);
    stratus_probe_destroy(&probe);
    stratus_scene_destroy(&scene);
}

/* If this fails after a change in medium.glsl or march.frag, make the same one in renderer/host/probe.c. */
static void transmittance_is_the_pictures(void **state)
{
    (void)state;
    if (drawing->target.backend != STRATUS_GL)
        skip(); /* other tests hold the backends to one picture */
    compare_with_picture("base = 1000\ntop = 2000\ncoverage = 0.6\ndensity = 0.002\nwind = 30 -10\n", 700);
    compare_with_picture("shape = mist\nbase = 0\ntop = 50\ndensity = 0.002\n", 10);
    uint8_t voxels[2 * 3 * 4];
    for (size_t i = 0; i < sizeof voxels; i++)
        voxels[i] = (uint8_t)(i * 97);
    write_file("uneven_2x3x4_uint8.raw", voxels, sizeof voxels);
    compare_with_picture("file = uneven_2x3x4_uint8.raw\ncenter = 0 0 3\nsize = 4 3 2\ndensity = 1\n", 0);
}

int main(void)
{
    const struct CMUnitTest without_gpu[] = {
        cmocka_unit_test(daylight_is_given_in_the_hosts_axes),
        cmocka_unit_test(an_even_box_follows_beers_law),
        cmocka_unit_test(density_adds_up_to_transmittance_and_moves_with_the_wind),
    };
    const struct CMUnitTest with_gpu[] = {cmocka_unit_test(transmittance_is_the_pictures)};
    const int failures = cmocka_run_group_tests(without_gpu, NULL, NULL);
    return RUN_ON_EACH_BACKEND(with_gpu) || failures;
}
