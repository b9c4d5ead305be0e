/* The whole benchmark, on a small picture of a generated volume and on the cloud flight. */
#include "app/quality/trial.h"
#include "tests/drawing.h"

enum { STRUCTURED, FIXED_Z, WIDTH = 96, HEIGHT = 54 };

static const options brief = {
    .given[OPTION_FRAMES] = true, .size = {WIDTH, HEIGHT}, .frames = {0, 1}, .time = 2, .fps = 30};

/* The eye is inside a box of scattered dark specks, which are smaller than the period. */
static stratus_scene *specks(void)
{
    static uint8_t voxels[32 * 32 * 32];
    uint32_t seed = 5;
    for (size_t i = 0; i < sizeof voxels; i++)
        voxels[i] = random_below(&seed, 16) ? 0 : 255;
    write_file("specks_32x32x32.raw", voxels, sizeof voxels);
    return scene_from("[camera]\nposition = 0.3 0.2 -4\ntarget = 1 0 0\nvelocity = 0 0 0.5\n"
                      "[background]\ncolor = 1 1 1\n"
                      "[volume]\nfile = specks_32x32x32.raw\ncenter = 0 0 0\nsize = 16 16 16\n"
                      "density = 1\nalbedo = 0 0 0\nperiod = 1\nresolution = 1\n");
}

static void scores_match_frames_drawn_apart(void **state)
{
    (void)state;
    stratus_report report = {0};
    stratus_scene *scene = specks();
    scorecard card;
    assert_succeeds(trial_run(&brief, drawing, scene, &card, &report), report);
    stratus_scene_destroy(&scene);
    assert_near(card.period, 1, 1e-9);
    assert_int_equal(card.frames_a_path, 2);
    assert_at_least(card.scores[FIXED_Z][MEASURE_FLICKER][FLIGHT_YAW],
                    1.5 * card.scores[STRUCTURED][MEASURE_FLICKER][FLIGHT_YAW]);

    /* The yaw path again, made with the scene's own turn, from where the camera is at the trial's time. */
    scene = specks();
    set(scene, "camera.position", "0.3 0.2 -3");
    set(scene, "camera.target", "1 0 1");
    set(scene, "camera.velocity", "0 0 0");
    set(scene, "camera.turn", "3");
    double noise = 0;
    for (int second = 0; second < 2; second++) {
        set(scene, "volume.sampler", "reference");
        const stratus_image reference = draw(scene, WIDTH, HEIGHT, second);
        set(scene, "volume.sampler", "fixed-z");
        noise += pow(10, -compare_and_free(draw(scene, WIDTH, HEIGHT, second), reference).psnr / 10) / 2;
    }
    assert_near(card.scores[FIXED_Z][MEASURE_PSNR][FLIGHT_YAW], -10 * log10(noise), 0.02);
    stratus_scene_destroy(&scene);
}

static void the_cloud_flight_is_true_and_steady(void **state)
{
    (void)state;
    if (drawing->target.backend != STRATUS_GL)
        skip(); /* it is slow, and other tests hold the backends to one picture */
    const options given = {.given[OPTION_FRAMES] = true, .size = {1280, 720}, .frames = {0, 1}, .fps = 30};
    stratus_report report = {0};
    stratus_scene *scene = scene_named("clouds");
    scorecard card;
    assert_succeeds(trial_run(&given, drawing, scene, &card, &report), report);
    stratus_scene_destroy(&scene);
    for (flight_path path = FLIGHT_FORWARD; path <= FLIGHT_MIXED; path++) {
        assert_at_most(card.scores[STRUCTURED][MEASURE_FLICKER][path], 0.8);
        assert_at_least(card.scores[STRUCTURED][MEASURE_PSNR][path], 44);
    }
}

static void assert_refused(const options *given, stratus_scene *scene, const char *message)
{
    stratus_report report = {0};
    scorecard card;
    assert_false(trial_run(given, drawing, scene, &card, &report));
    assert_contains(report.message, message);
    stratus_scene_destroy(&scene);
}

static void a_trial_that_could_show_nothing_is_refused(void **state)
{
    (void)state;
    options given = brief;
    assert_refused(&given, scene_from("[background]\n"), "this scene has none");
    given.size[1] = 17;
    assert_refused(&given, specks(), "at least 32x18");
    given.frames[0] = 1;
    assert_refused(&given, specks(), "two frames or more");
}

static void flicker_alone_is_averaged_geometrically(void **state)
{
    (void)state;
    const scorecard card = {.scores[FIXED_Z] = {{1, 2, 4, 8, 16}, {30, 40, 40, 40, 50}, {1, 2, 4, 8, 16}}};
    assert_near(scorecard_overall(&card, FIXED_Z, MEASURE_TIME), 6.2, 1e-9);
    assert_near(scorecard_overall(&card, FIXED_Z, MEASURE_PSNR), 40, 1e-9);
    assert_near(scorecard_overall(&card, FIXED_Z, MEASURE_FLICKER), 4, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_match_frames_drawn_apart),
        cmocka_unit_test(the_cloud_flight_is_true_and_steady),
        cmocka_unit_test(a_trial_that_could_show_nothing_is_refused),
        cmocka_unit_test(flicker_alone_is_averaged_geometrically),
    };
    return RUN_ON_EACH_BACKEND(tests);
}
