if(UNIX)
    add_library(stratus_leak_checking OBJECT leak_checking.c)
endif()
if(UNIX AND CMAKE_C_FLAGS MATCHES "-fsanitize=address")
    target_sources(stratus_app INTERFACE $<TARGET_OBJECTS:stratus_leak_checking>)
endif()

add_library(stratus_testing STATIC drawing.c strict_gl.c)
stratus_compile_strictly(stratus_testing)
target_include_directories(stratus_testing PUBLIC ${PROJECT_SOURCE_DIR}/renderer)
target_link_libraries(stratus_testing PUBLIC stratus_app stratus_cglm stratus_cmocka stratus_glad)

# A cmocka program. It runs in a scratch folder of its own, and exits 77 to say that it was skipped.
function(stratus_add_test name)
    add_executable(${name} ${ARGN})
    stratus_compile_strictly(${name})
    target_compile_definitions(${name} PRIVATE TEST_SOURCE_DIR="${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(${name} PRIVATE stratus_testing)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/scratch/${name})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/scratch/${name})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

# A bash script that joins Stratus to other Linux programs, likewise. Sanitizers would only slow it, or be
# missing from what it links.
function(stratus_add_script_test name script)
    set(scratch ${CMAKE_CURRENT_BINARY_DIR}/scratch/${name})
    file(MAKE_DIRECTORY ${scratch})
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN} WORKING_DIRECTORY ${scratch})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
    if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR CMAKE_C_FLAGS MATCHES sanitize)
        set_tests_properties(${name} PROPERTIES DISABLED ON)
    endif()
endfunction()

# `ctest -L no-gpu` runs the folders that call this, for machines that cannot draw.
function(stratus_label_without_gpu)
    get_directory_property(tests TESTS)
    set_tests_properties(${tests} PROPERTIES LABELS no-gpu)
endfunction()

foreach(subject IN ITEMS clouds edit geometry image lighting outline locale scene shadow sky volume)
    stratus_add_test(test_${subject} test_${subject}.c)
endforeach()
target_link_libraries(test_image PRIVATE stratus_stb)

# Few Linux machines have the locale that test_locale needs, so it is compiled from glibc's description.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND EXISTS /usr/share/i18n/locales/tr_TR)
    add_custom_command(TARGET test_locale POST_BUILD COMMAND localedef -i tr_TR -f ISO-8859-9 ./tr_TR)
    set_tests_properties(test_locale PROPERTIES ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR})
endif()

foreach(subject IN ITEMS diagram document)
    stratus_add_test(test_${subject} test_${subject}.c)
    target_link_libraries(test_${subject} PRIVATE stratus_viewer)
endforeach()

stratus_add_test(test_combiners test_combiners.c gpu/bench.c ps1x/random_program.c)
file(GLOB images RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/ps1x/vectors CONFIGURE_DEPENDS ps1x/vectors/*/*.png)
string(REGEX REPLACE "([^;]+)\\.png;?" "\"\\1\",\n" images "${images}")
file(CONFIGURE OUTPUT vector_images.inc CONTENT "${images}")
target_include_directories(test_combiners PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

if(STRATUS_D3D9)
    stratus_add_test(test_fixed_function test_fixed_function.c)
    target_link_libraries(test_fixed_function PRIVATE d3d9)
endif()

foreach(folder IN ITEMS faults fuzz gpu host models package program ps1x quality volumes)
    add_subdirectory(${folder})
endforeach()

add_subdirectory(../benchmarks benchmarks)
