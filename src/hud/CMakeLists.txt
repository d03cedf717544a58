# The HUD is a project of its own, which needs only Qt Widgets: cmake -S src/hud -B build-hud
cmake_minimum_required(VERSION 3.21)
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)
file(STRINGS ${root}/CMakeLists.txt version REGEX "^project\\(FrameLens VERSION")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(FrameLensHud VERSION ${version} LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h ${root}/include/framelens/hud/*.h)
add_library(framelens_hud STATIC ${sources})
add_library(FrameLens::Hud ALIAS framelens_hud)
set_target_properties(framelens_hud PROPERTIES
    AUTOMOC ON CXX_STANDARD 20 EXPORT_NAME Hud POSITION_INDEPENDENT_CODE ON)
target_compile_features(framelens_hud PUBLIC cxx_std_17)
target_include_directories(framelens_hud PUBLIC $<BUILD_INTERFACE:${root}/include> PRIVATE ${root})
target_link_libraries(framelens_hud PUBLIC Qt6::Widgets)

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/FrameLensHud)
write_basic_package_version_file(FrameLensHudConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS framelens_hud EXPORT FrameLensHudTargets
    ARCHIVE COMPONENT Hud INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${root}/include/framelens/hud
    DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/framelens COMPONENT Hud)
install(EXPORT FrameLensHudTargets NAMESPACE FrameLens:: DESTINATION ${package} COMPONENT Hud)
install(FILES FrameLensHudConfig.cmake ${PROJECT_BINARY_DIR}/FrameLensHudConfigVersion.cmake
    DESTINATION ${package} COMPONENT Hud)
install(FILES ${root}/LICENSE RENAME copyright
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libframelens-hud-dev COMPONENT Hud)
