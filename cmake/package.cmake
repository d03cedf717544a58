# Two Debian packages, so that the program does not depend on Qt's headers.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The FrameLens authors <maintainers@framelens.example>" CACHE STRING
    "The packages' maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for app and game performance")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME framelens)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
"FrameLens turns frame logs into linked charts, times launches from screen
recordings, compares versions and gates a CI job on the result. It works
offline, and keeps its sessions in one SQLite file.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so unknown to dpkg-shlibdeps.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "adb, fonts-noto-cjk, qt6-wayland")

set(CPACK_DEBIAN_HUD_PACKAGE_NAME libframelens-hud-dev)
set(CPACK_DEBIAN_HUD_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_HUD_DESCRIPTION
"The FrameLens HUD shows frame times live in a Qt Widgets program, and records
them. This package has its static library, header and CMake files.")
set(CPACK_DEBIAN_HUD_PACKAGE_DEPENDS "qt6-base-dev (>= ${Qt6_VERSION})")

include(CPack)
