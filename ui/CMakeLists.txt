set(CMAKE_AUTOMOC ON)

# Each folder uses only those above it.
add_subdirectory(theme)
add_subdirectory(widgets)
add_subdirectory(state)

add_subdirectory(charts)

add_subdirectory(report)

add_subdirectory(library)

add_subdirectory(picker)

add_subdirectory(session)

add_subdirectory(compare)

add_subdirectory(record)

add_subdirectory(shell)
