cmake_minimum_required(VERSION 3.25)
project(FrameLens VERSION 0.1.0 LANGUAGES C CXX)

option(FRAMELENS_TESTS "Define the test and benchmark targets" ON)
# A false warning from a compiler that CI has never seen must not stop a user's build.
set(checked_compiler OFF)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    set(checked_compiler ON)
endif()
option(FRAMELENS_WERROR "Treat compiler warnings as errors" ${checked_compiler})

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # base_dir lets checkouts in different folders share cached objects.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold -Wl,--as-needed)
endif()

include(third_party/dependencies.cmake)
include(cmake/precompile.cmake)

# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    $<$<BOOL:${FRAMELENS_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # GCC bug 105329 reports it for "text" + std::string.
elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    add_compile_options(-Wno-deprecated-declarations) # Reported inside libstdc++'s stable_sort.
endif()
add_compile_definitions(QT_NO_KEYWORDS)

# Makes the static library framelens_<name> from every source in the calling folder and below.
# Public headers are included as "framelens/...", private ones by their path from the root.
function(framelens_library name)
    cmake_parse_arguments(ARG "" "" "PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(framelens_${name} STATIC ${sources})
    # Else Ninja misses a new header with Q_OBJECT in a folder that was built before.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/framelens_${name}_autogen/timestamp)
    target_include_directories(framelens_${name}
        PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR})
    target_link_libraries(framelens_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    framelens_precompile(framelens_${name})
endfunction()

add_subdirectory(src)
add_subdirectory(ui)
include(cmake/install.cmake)
include(cmake/package.cmake)

if(FRAMELENS_TESTS)
    enable_testing()
    add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
