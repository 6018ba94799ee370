package io.webextract.nifi;

import io.webextract.refusal.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.exception.FlowFileAccessException;
import org.apache.nifi.processor.exception.MissingFlowFileException;
import org.apache.nifi.processor.exception.ProcessException;

/** FlowFiles on their way through some steps, each with its value so far. One that is refused drops out alone. */
record InFlight<T>(List<Item<T>> items, BiConsumer<FlowFile, Refusal> onRefusal) {
    record Item<T>(FlowFile input, T value) {}

    interface Step<T, R> {
        R apply(FlowFile input, T value) throws IOException;
    }

    static InFlight<FlowFile> of(List<FlowFile> inputs, BiConsumer<FlowFile, Refusal> onRefusal) {
        return new InFlight<>(
                inputs.stream().map(input -> new Item<>(input, input)).toList(), onRefusal);
    }

    void finish(BiConsumer<FlowFile, T> lastStep) {
        then((input, value) -> {
            lastStep.accept(input, value);
            return value;
        });
    }

    <R> InFlight<R> then(Step<T, R> step) {
        List<Item<R>> passed = new ArrayList<>(items.size());
        for (Item<T> item : items) {
            try {
                passed.add(new Item<>(item.input(), step.apply(item.input(), item.value())));
            } catch (IOException e) {
                throw new ProcessException("Could not read " + item.input(), e);
            } catch (ProcessException | FlowFileAccessException | MissingFlowFileException e) {
                // A fault of the repositories is none of the page's: NiFi rolls back and tries again.
                throw e;
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
                onRefusal.accept(item.input(), Refusal.of(e));
            }
        }
        return new InFlight<>(passed, onRefusal);
    }
}
