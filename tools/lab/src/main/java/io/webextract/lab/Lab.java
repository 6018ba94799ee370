package io.webextract.lab;

import io.webextract.lab.bench.BenchCommand;
import io.webextract.lab.forum.RedesignsCommand;
import io.webextract.lab.kind.RefusalsCommand;
import io.webextract.lab.links.ScoreLinksCommand;
import io.webextract.lab.train.HeldOutCommand;
import io.webextract.lab.train.TrainCommand;
import io.webextract.lab.visual.FitCoherenceCommand;
import io.webextract.lab.visual.PostBlocksCommand;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The commands that need the labelled corpus. */
@Command(
        name = "webextract",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        subcommands = {
            TrainCommand.class,
            BenchCommand.class,
            HeldOutCommand.class,
            RedesignsCommand.class,
            FitCoherenceCommand.class,
            PostBlocksCommand.class,
            ScoreLinksCommand.class,
            RefusalsCommand.class
        })
public final class Lab {
    private Lab() {}

    /** Runs one command and exits with its status. */
    public static void main(String[] args) {
        var commandLine = new CommandLine(new Lab()).setCaseInsensitiveEnumValuesAllowed(true);
        Objects.requireNonNull(commandLine.getSubcommands().get("held-out"))
                .setUnmatchedOptionsArePositionalParams(true);
        System.exit(commandLine.execute(args));
    }
}
