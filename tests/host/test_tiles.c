/* A picture drawn in tiles is the picture drawn whole. */
#include "tests/drawing.h"

enum { WIDTH = 288, HEIGHT = 192, RIM = 12 };

static stratus_image draw_tiled(const stratus_scene *scene, int width, int height, int tile_size)
{
    stratus_report report = {0};
    stratus_image picture = {0};
    const stratus_frame frame = {.width = width, .height = height, .time = 3};
    assert_succeeds(stratus_draw_image(drawing->renderer, scene, &frame, tile_size, &picture, &report),
                    report);
    return picture;
}

/* At its rim, a whole picture's filters have nothing beyond it to read. */
static stratus_image without_rim(stratus_image picture)
{
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            if (x < RIM || y < RIM || x >= picture.width - RIM || y >= picture.height - RIM)
                memset(picture.pixels + 4 * (y * picture.width + x), 0, 4);
    return picture;
}

static void tiles_leave_no_seams(void **state)
{
    (void)state;
    stratus_scene *scene = scene_from("[camera]\nposition = 0 100 0\ntarget = 0 400 1000\nantialias = edges\n"
                                      "[light.sun]\ndirection = 0 -1 -2\n[sky]\nresolution = 0.5\n"
                                      "[volume]\nresolution = 0.25\n");
    for (int with_mesh = 0; with_mesh < 2; with_mesh++) {
        if (with_mesh) {
            set(scene, "camera.target", "0 400 -1000"); /* where headings wrap round */
            set(scene, "mesh.ball.position", "0 400 -1000");
            set(scene, "mesh.ball.scale", "200");
        }
        const difference measured = compare_and_free(without_rim(draw(scene, WIDTH, HEIGHT, 3)),
                                                     without_rim(draw_tiled(scene, WIDTH, HEIGHT, 96)));
        print_message("%s\n", difference_describe(&measured).words);
        assert_at_least(measured.psnr, 50);
        assert_at_most(measured.differing, 0.1);
    }
    stratus_scene_destroy(&scene);
}

/* 0.23 fits no tile, and the automatic sky would be sharper for a picture as small as one. */
static void the_size_of_the_tiles_does_not_matter(void **state)
{
    (void)state;
    stratus_scene *scene = scene_from("[light.sun]\n[sky]\n[camera]\ntarget = 0 1 2\nposition = 0 0 0\n");
    for (int own = 0; own < 2; own++) {
        set(scene, "sky.resolution", own ? "0.23" : "auto");
        assert_at_most(
            compare_and_free(draw_tiled(scene, 50, 500, 96), draw_tiled(scene, 50, 500, 300)).largest, 2);
    }
    stratus_scene_destroy(&scene);
}

static void a_picture_past_the_devices_limit_is_tiled_unasked(void **state)
{
    (void)state;
    if (drawing->target.backend != STRATUS_GL)
        skip(); /* it is slow, and choosing to tile is the same on all */
    stratus_scene *scene = scene_from("[camera]\nantialias = 2x\n[background]\ncolor = 0.2 0.4 0.6\n");
    stratus_image picture = draw_tiled(scene, STRATUS_LARGEST_IMAGE, 2, 0);
    for (int x = 0; x < STRATUS_LARGEST_IMAGE; x++)
        assert_int_equal(pixel_at(&picture, x, 1)[1], 102);
    stratus_image_free(&picture);
    stratus_scene_destroy(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_leave_no_seams),
        cmocka_unit_test(the_size_of_the_tiles_does_not_matter),
        cmocka_unit_test(a_picture_past_the_devices_limit_is_tiled_unasked),
    };
    return RUN_ON_EACH_BACKEND(tests);
}
