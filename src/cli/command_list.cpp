#include "src/cli/command_list.h"

#include "src/cli/commands/record.h"

namespace framelens::cli {

const std::vector<Command>& commands() {
    static const std::vector<Command> all{
        analyzeCommand(), importCommand(), listCommand(),     showCommand(),    editCommand(),
        removeCommand(),  exportCommand(), dedupCommand(),    frameCommand(),   timeCommand(),
        scenesCommand(),  loadCommand(),   runsCommand(),     compareCommand(), checkCommand(),
        reportCommand(),  scoreCommand(),  mappingsCommand(), recordCommand()};
    return all;
}

Parameters parametersOf(const Command& command) {
    return command.parameters +
           Parameters{{"--json", Parameter::Flag, "", "Print JSON instead of text"},
                      {"--library", Parameter::Optional, "FILE",
                       "The library, instead of FRAMELENS_LIBRARY or the default"}};
}

} // namespace framelens::cli
