# The component Program. src/hud installs the component Hud.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Program)
set(data ${CMAKE_INSTALL_DATADIR})
set(manual ${data}/doc/framelens)
set(generated ${PROJECT_BINARY_DIR}/shell-files)

add_custom_command(
    OUTPUT ${generated}/framelens.1.gz ${generated}/framelens.bash ${generated}/framelens.zsh
    COMMAND ${CMAKE_COMMAND} -E make_directory ${generated}
    COMMAND framelens_shell_files ${generated}
    COMMAND gzip -9nf ${generated}/framelens.1
    DEPENDS framelens_shell_files
    COMMENT "Writing the manual page and shell completion")
add_custom_target(shell_files ALL DEPENDS ${generated}/framelens.1.gz)

install(TARGETS framelens)
install(FILES ${generated}/framelens.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${generated}/framelens.bash
    DESTINATION ${data}/bash-completion/completions RENAME framelens)
# Debian's zsh looks in vendor-completions below /usr, and in site-functions below /usr/local.
install(CODE "
    set(folder site-functions)
    if(CMAKE_INSTALL_PREFIX MATCHES \"/usr$\")
        set(folder vendor-completions)
    endif()
    file(INSTALL \"${generated}/framelens.zsh\"
        DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${data}/zsh/\${folder}\" RENAME _framelens)")

install(FILES resources/desktop/framelens.desktop DESTINATION ${data}/applications)
install(FILES resources/desktop/framelens.xml DESTINATION ${data}/mime/packages)
install(FILES resources/icons/framelens.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(DIRECTORY resources/samples/sessions/ DESTINATION ${data}/framelens/samples)

install(FILES README.md DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})
file(READ LICENSE licence)
file(READ third_party/README.md libraries)
file(CONFIGURE OUTPUT ${generated}/copyright @ONLY CONTENT "@licence@
The licence above covers the source. This program is linked with QCustomPlot and FFmpeg, and so is
under the GNU General Public License, version 3 or later: /usr/share/common-licenses/GPL-3.

@libraries@")
install(FILES ${generated}/copyright DESTINATION ${manual})
