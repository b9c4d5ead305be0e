/* Cumulus: its curved grid against geometry, and its leaps against the processor's plain march. */
#include "passes/march_grid.h"
#include "tests/drawing.h"
#include "tests/rays.h"

enum { WIDTH = 192, HEIGHT = 108 };

static double random_within(uint32_t *seed, double reach)
{
    return reach * (random_below(seed, 20001) / 10000.0 - 1);
}

/* Tilted, rolled and off-axis, as a host's may be. */
static view random_view(uint32_t *seed)
{
    const dvec3 angles = {random_within(seed, 50), random_within(seed, 180), random_within(seed, 180)};
    const double half_height = 0.2 * exp(random_within(seed, 2));
    return (view){.right = dvec3_rotate((dvec3){1, 0, 0}, angles),
                  .up = dvec3_rotate((dvec3){0, 1, 0}, angles),
                  .forward = dvec3_rotate((dvec3){0, 0, 1}, angles),
                  .half_width = half_height * 16 / 9,
                  .half_height = half_height,
                  .shift_right = random_within(seed, 0.3),
                  .shift_up = random_within(seed, 0.3)};
}

static void a_curved_grid_is_fixed_and_holds_the_whole_view(void **state)
{
    (void)state;
    enum { VIEWS = 300, MARGIN = 2, STEPS = 50 };
    uint32_t seed = 11;
    int curved = 0;
    for (int i = 0; i < VIEWS; i++) {
        const frame now = {.gpu = device_of(drawing),
                           .view = random_view(&seed),
                           .width = 1280,
                           .height = 720,
                           .picture_height = 720};
        const march_grid grid = march_grid_curved(&now, 0.3, MARGIN);
        if (!grid.is_curved) {
            assert_int_equal(grid.size.height, 216);
            continue;
        }
        curved++;
        assert_near(remainder(2 * PI / grid.spacing, GRID_BLOCK), 0, 1e-6);
        assert_near(remainder(grid.left / grid.spacing, GRID_BLOCK), 0, 1e-6);
        assert_near(remainder(grid.top / grid.spacing, GRID_BLOCK), 0, 1e-6);
        assert_at_most(grid.size.width * grid.size.height, 3.3 * 384 * 216);
        for (int step = 0; step < 4 * STEPS; step++) {
            const double along = 2.0 * (step % STEPS) / (STEPS - 1) - 1, edge = step / STEPS % 2 ? 1 : -1;
            const dvec3 ray =
                step < 2 * STEPS ? ray_through(&now.view, along, edge) : ray_through(&now.view, edge, along);
            const double turned = PI + remainder(atan2(ray.x, ray.z) - grid.left - PI, 2 * PI);
            assert_between(turned / grid.spacing, MARGIN, grid.size.width - MARGIN);
            assert_between((grid.top - ray.y / hypot(ray.x, ray.z)) / grid.spacing, MARGIN,
                           grid.size.height - MARGIN);
        }
    }
    assert_between(curved, VIEWS / 3.0, VIEWS - 10);
}

/* Clouds that only absorb, before white, make a picture of their own transmittance. */
static stratus_scene *smoke_seen_from(double height, double heading, double climb, double fov)
{
    const dvec3 ahead = dvec3_rotate((dvec3){0, 0, 1}, (dvec3){-climb, heading, 0});
    return scene_from(
        "[camera]\nposition = 0 %f 0\ntarget = %f %f %f\nfov = %f\nfar = 100000\n[background]\ncolor = 1\n"
        "[volume]\nalbedo = 0\nbase = 1000\ntop = 2600\ncoverage = 0.7\ndensity = 0.002\nrange = 9000\n",
        height, ahead.x, height + ahead.y, ahead.z, fov);
}

/* In levels, over some of the pixels. The rim is among them. */
static void expect_transmittance(const stratus_scene *scene, double mean_error, double largest_error)
{
    stratus_probe *probe = probe_of(scene, STRATUS_LEFT_HANDED_Y_UP, 0);
    stratus_image picture = draw(scene, WIDTH, HEIGHT, 0);
    const view seen = view_at(&scene->camera, 0, (double)WIDTH / HEIGHT);
    double sum = 0, largest = 0;
    int cloudy = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i += 13) {
        const int x = i % WIDTH, y = i / WIDTH;
        const dvec3 ray = ray_through(&seen, (2 * x + 1.0) / WIDTH - 1, 1 - (2 * y + 1.0) / HEIGHT);
        const dvec3 to = dvec3_add(seen.eye, dvec3_scale(ray, 1e5));
        const double level =
            255 * stratus_probe_transmittance(probe, (double[]){seen.eye.x, seen.eye.y, seen.eye.z},
                                              (double[]){to.x, to.y, to.z});
        const double error = fabs(pixel_at(&picture, x, y)[0] - level);
        largest = fmax(largest, error);
        sum += error;
        cloudy += level < 250;
    }
    print_message("%d cloudy: %.2f levels, at most %.1f\n", cloudy, sum / cloudy, largest);
    assert_at_least(cloudy, 100);
    assert_at_most(sum / cloudy, mean_error);
    assert_at_most(largest, largest_error);
    stratus_image_free(&picture);
    stratus_probe_destroy(&probe);
}

static void every_view_shows_the_clouds_in_their_places(void **state)
{
    (void)state;
    /* Height, heading, climb and field of view. The last two are too steep for a curved grid. */
    static const double views[][4] = {{1900, 0, 0, 30},    {1900, 180, -8, 30},  {1500, -100, 0, 4},
                                      {600, 70, 22, 30},   {3000, 250, -25, 30}, {1900, 36, 0, 60},
                                      {3000, 20, -60, 40}, {300, 0, 90, 60}};
    for (int i = 0; i < COUNT_OF(views); i++) {
        stratus_scene *scene = smoke_seen_from(views[i][0], views[i][1], views[i][2], views[i][3]);
        set(scene, "volume.resolution", "0.6");
        set(scene, "volume.softness", "0.5");
        expect_transmittance(scene, views[i][3] > 50 ? 3.2 : 1.5, 25);
        stratus_scene_destroy(&scene);
    }
}

static void leaps_miss_no_billow(void **state)
{
    (void)state;
    /* A long lens has narrow cones, whose gaps end right at the tips of the billows. */
    for (int i = 0; i < 6; i++) {
        stratus_scene *scene = smoke_seen_from(1900, 60 * i, -15, 8);
        set(scene, "volume.detail", "%d", i < 2 ? i : 2);
        set(scene, "volume.softness", "0");
        set(scene, "volume.density", "0.003");
        expect_transmittance(scene, 1, 7.5); /* a march ends with 6.4 levels still to go */
        stratus_scene_destroy(&scene);
    }
}

static void a_pole_before_clouds_has_no_halo(void **state)
{
    (void)state;
    /* It is off the middle, where the grid and the picture differ most, and much thinner than a texel. */
    stratus_scene *scene = smoke_seen_from(2300, 0, -15, 40);
    set(scene, "volume.resolution", "0.25");
    set(scene, "material.pole.diffuse", "0");
    set(scene, "material.pole.emissive", "0 1 0");
    set(scene, "mesh.pole.material", "pole");
    set(scene, "mesh.pole.rotation", "0 0 20");
    set(scene, "mesh.pole.scale", "0.035 99 0.01");
    set(scene, "mesh.pole.position", "4 2297 -10");
    stratus_image without = draw(scene, WIDTH, HEIGHT, 0);
    set(scene, "mesh.pole.position", "4 2297 10");
    stratus_image with = draw(scene, WIDTH, HEIGHT, 0);
    int covered = 0;
    for (int i = 0; i < 4 * WIDTH * HEIGHT; i += 4) {
        const bool is_pole = with.pixels[i + 1] > with.pixels[i];
        covered += is_pole && without.pixels[i] < 200;
        assert_near(with.pixels[i + 1], is_pole ? 255 : without.pixels[i + 1], 1);
    }
    assert_at_least(covered, 30);
    stratus_image_free(&with);
    stratus_image_free(&without);
    stratus_scene_destroy(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_curved_grid_is_fixed_and_holds_the_whole_view),
        cmocka_unit_test(every_view_shows_the_clouds_in_their_places),
        cmocka_unit_test(leaps_miss_no_billow),
        cmocka_unit_test(a_pole_before_clouds_has_no_halo),
    };
    return RUN_ON_EACH_BACKEND(tests);
}
