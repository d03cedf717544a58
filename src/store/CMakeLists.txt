framelens_library(store
    PUBLIC framelens_core
    PRIVATE SQLiteCpp SQLite::SQLite3 PkgConfig::XxHash PkgConfig::Zstd fmt::fmt)

# Turns the migrations, in the order of their names, into a list of string literals.
file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/migrations/*.sql)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${migrations})
set(literals "")
foreach(migration IN LISTS migrations)
    file(READ ${migration} sql)
    string(APPEND literals "R\"sql(${sql})sql\",\n")
endforeach()
file(CONFIGURE OUTPUT migrations.inc CONTENT "@literals@" @ONLY)
target_include_directories(framelens_store PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
