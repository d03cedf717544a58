# Precompiled headers shorten a first build, but ccache and clang-tidy cannot use them.
option(FRAMELENS_PRECOMPILE "Precompile the common standard and Qt headers" OFF)

# Precompiles the common headers for a target, and any more that are given.
function(framelens_precompile target)
    if(NOT FRAMELENS_PRECOMPILE)
        return()
    endif()
    set(headers <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory>
        <optional> <set> <span> <stop_token> <string> <variant> <vector>)
    get_target_property(uses_qt ${target} AUTOMOC)
    if(uses_qt)
        list(APPEND headers <QBoxLayout> <QFrame> <QKeyEvent> <QPainter> <QWidget>)
    endif()
    target_precompile_headers(${target} PRIVATE ${headers} ${ARGN})
endfunction()
