package io.webextract.server;

import io.webextract.sheets.SavedPages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns the command's arguments into web addresses and absolute file names, before anything is started. */
public final class Inputs {
    private static final Pattern ADDRESS = Pattern.compile("(?i)^https?://");
    private static final Pattern CREDENTIALS = Pattern.compile("(?i)^(https?://)[^/?#]*@");
    private static final Pattern SAVED_PAGE = Pattern.compile("(?i)[^.].*\\.([smx]?html?|mht)|[^.]+");

    private Inputs() {}

    public static List<String> resolve(List<String> arguments) {
        List<String> inputs =
                arguments.stream().flatMap(Inputs::expand).distinct().toList();
        for (String input : inputs) {
            // The flow reads a list with one input a line.
            if (input.lines().count() > 1) {
                throw new RunException("A name must not hold a line break: " + input);
            }
        }
        return inputs;
    }

    static boolean isAddress(String input) {
        return ADDRESS.matcher(input).find();
    }

    /** The input as the flow writes it into the failures table. */
    static String withoutCredentials(String input) {
        return CREDENTIALS.matcher(input).replaceFirst("$1");
    }

    private static Stream<String> expand(String argument) {
        if (isAddress(argument)) {
            return Stream.of(argument);
        }
        try {
            Path path = Path.of(argument).toAbsolutePath().normalize();
            if (argument.isEmpty() || !Files.exists(path)) {
                throw new RunException("There is no file or folder named \"" + argument
                        + "\". A web address must begin with http:// or https://.");
            }
            return Files.isDirectory(path) ? pagesIn(path).stream() : Stream.of(path.toString());
        } catch (InvalidPathException | IOException e) {
            throw new RunException("Cannot read " + argument, e);
        }
    }

    private static List<String> pagesIn(Path folder) throws IOException {
        List<String> pages = SavedPages.in(folder).stream()
                .filter(file ->
                        SAVED_PAGE.matcher(file.getFileName().toString()).matches())
                .map(Path::toString)
                .toList();
        if (pages.isEmpty()) {
            throw new RunException("The folder " + folder + " holds no saved pages (.html, .htm, .mhtml).");
        }
        return pages;
    }
}
