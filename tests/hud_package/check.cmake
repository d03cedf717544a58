# Installs the HUD from BUILD, moves it, then builds and runs the project in this folder with it.
set(work ${BUILD}/tests/hud_package)
file(REMOVE_RECURSE ${work})

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY TIMEOUT 240)
endfunction()

set(tools -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER} -DQt6_DIR=${QT})
run(${CMAKE_COMMAND} --install ${BUILD} --component Hud --prefix ${work}/installed)
file(RENAME ${work}/installed ${work}/moved)
run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR} -B ${work}/user ${tools}
    -DCMAKE_PREFIX_PATH=${work}/moved "-DCMAKE_CXX_FLAGS=${FLAGS}")
run(${CMAKE_COMMAND} --build ${work}/user)
run(${work}/user/hud_user -platform offscreen)

# The HUD's own project must configure without the rest of FrameLens.
run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/../../src/hud -B ${work}/alone ${tools})
file(REMOVE_RECURSE ${work})
