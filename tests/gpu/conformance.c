#include "tests/gpu/conformance.h"

int main(void)
{
    const struct CMUnitTest tests[] = {
        BENCH_TEST(row_zero_is_the_top),
        BENCH_TEST(pixel_centres_lie_at_halves),
        BENCH_TEST(a_viewport_holds_the_whole_picture),
        BENCH_TEST(front_faces_run_clockwise),
        BENCH_TEST(index_ranges_and_large_indices_work),
        BENCH_TEST(depth_is_tested_written_and_clipped),
        BENCH_TEST(blending_is_premultiplied),
        BENCH_TEST(clearing_keeps_any_value_in_every_target),
        BENCH_TEST(each_target_gets_its_own_output),
        BENCH_TEST(only_discarded_pixels_are_left_alone),
        BENCH_TEST(what_cannot_be_made_is_refused),
        BENCH_TEST(texels_keep_their_places_and_channels),
        BENCH_TEST(each_axis_repeats_clamps_or_mirrors),
        BENCH_TEST(half_floats_are_filtered),
        BENCH_TEST(mip_levels_follow_the_scale),
        BENCH_TEST(cube_faces_come_in_order),
        BENCH_TEST(volumes_are_filtered_between_slices),
        BENCH_TEST(a_single_float_target_can_be_sampled),
        BENCH_TEST(targets_can_swap_roles),
        BENCH_TEST(the_window_shows_the_picture_at_each_size),
    };
    return RUN_ON_EACH_BACKEND(tests);
}
