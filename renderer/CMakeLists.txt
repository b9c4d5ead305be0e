# The library with every name visible, for the program and the tests. cmake/library.cmake makes the one that ships.
add_library(stratus_internals STATIC
    embedded.c renderer.c tiles.c
    bake/bake.c bake/radiance.c bake/skybox_files.c
    edit/bounds.c edit/camera.c edit/change.c edit/describe.c edit/merge.c edit/planes.c edit/write.c
    geometry/cube.c geometry/dodecahedron.c geometry/dome.c geometry/model.c geometry/shapes.c
    gpu/gl/device.c gpu/gl/host.c gpu/gl/program.c gpu/gl/relay.c gpu/gl/resources.c gpu/gl/state.c gpu/gpu.c
    host/exchange.c host/lens.c host/probe.c
    import/assets.c import/assign.c import/image.c import/image_decode.c import/image_exif.c import/image_formats.c
    import/panorama.c import/scene_file.c import/studio.c
    passes/bounds.c passes/cache.c passes/combiner.c passes/composite.c passes/cones.c passes/daylight.c
    passes/frame.c passes/lights.c passes/march_grid.c passes/medium.c passes/mesh.c passes/outline.c passes/overlay.c
    passes/pieces.c passes/shadow.c passes/sky.c passes/textures.c passes/volume.c
    procedural/cloud_detail.c procedural/cumulus.c procedural/field.c procedural/field_gaps.c
    procedural/field_light.c procedural/noise.c procedural/patterns.c procedural/sky_layer.c procedural/spheres.c
    scene/asset.c scene/colour.c scene/keyframes.c scene/medium.c scene/moment.c scene/reference.c scene/scene.c
    scene/settings.c scene/settings_table.c scene/view.c)
stratus_compile_strictly(stratus_internals)
target_include_directories(stratus_internals PUBLIC include PRIVATE .)
target_compile_definitions(stratus_internals PRIVATE STRATUS_VERSION="${PROJECT_VERSION}")
target_link_libraries(stratus_internals PRIVATE
    stratus_support stratus_cglm stratus_deflate stratus_glad stratus_inih stratus_stb)

# Compiles files into the library, as FOLDER/NAME.
function(stratus_embed folder)
    foreach(path IN LISTS ARGN)
        get_filename_component(name ${path} NAME)
        set_property(TARGET stratus_internals APPEND PROPERTY EMBEDDED_ENTRIES ${folder}/${name}=${path})
        set_property(TARGET stratus_internals APPEND PROPERTY EMBEDDED_PATHS ${path})
    endforeach()
endfunction()

add_subdirectory(import/models)
add_subdirectory(ps1x)
add_subdirectory(import/volumes)
add_subdirectory(gpu/d3d)

include(${PROJECT_SOURCE_DIR}/cmake/shader_variants.cmake)
file(GLOB shader_sources LIST_DIRECTORIES false CONFIGURE_DEPENDS ${STRATUS_GLSL}/* ${STRATUS_GLSL}/include/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shader_sources})
stratus_write_shader_variants(include/prelude_gl.glsl ${PROJECT_BINARY_DIR}/glsl variants)
list(TRANSFORM variants PREPEND ${PROJECT_BINARY_DIR}/glsl/)
file(GLOB stale_variants ${PROJECT_BINARY_DIR}/glsl/*)
list(REMOVE_ITEM stale_variants ${variants})
if(stale_variants)
    file(REMOVE ${stale_variants})
endif()
stratus_embed(gl ${variants})

file(GLOB scenes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/scenes/*.ini)
file(GLOB programs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/programs/*.psh)
stratus_embed(scenes ${scenes})
stratus_embed(programs ${programs})

get_target_property(entries stratus_internals EMBEDDED_ENTRIES)
get_target_property(paths stratus_internals EMBEDDED_PATHS)
list(JOIN entries "\n" entries)
file(CONFIGURE OUTPUT embedded.txt CONTENT "${entries}\n" @ONLY)
add_custom_command(OUTPUT embedded_files.c
    COMMAND ${CMAKE_COMMAND} -DLIST=embedded.txt -DOUTPUT=embedded_files.c -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${paths} ${CMAKE_CURRENT_BINARY_DIR}/embedded.txt ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    VERBATIM)
target_sources(stratus_internals PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.c)
