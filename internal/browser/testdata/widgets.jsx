// Pages made of the component libraries that exports use. The address's hash picks one.
import * as Headless from "@headlessui/react";
import Autocomplete from "@mui/material/Autocomplete";
import MuiDialog from "@mui/material/Dialog";
import MenuItem from "@mui/material/MenuItem";
import MuiSlider from "@mui/material/Slider";
import TextField from "@mui/material/TextField";
import * as Dialog from "@radix-ui/react-dialog";
import { Label } from "@radix-ui/react-label";
import * as Select from "@radix-ui/react-select";
import * as Slider from "@radix-ui/react-slider";
import { Command } from "cmdk";
import useEmblaCarousel from "embla-carousel-react";
import { AnimatePresence, motion } from "motion/react";
import { useState } from "react";
import { DayPicker } from "react-day-picker";
import { Toaster, toast } from "sonner";
import { Drawer } from "vaul";

const [page, argument] = location.hash.slice(1).split(",");
const pots = Array.from({ length: 40 }, (_, i) => `Pot ${i + 1}`);
const veil = { position: "fixed", inset: 0, background: "#0007" };
const panel = { position: "fixed", left: "15%", right: "15%", top: "20%", padding: 20, background: "#fff" };
const list = { maxHeight: 200, overflowY: "auto", background: "#eee", minWidth: 120 };

const Press = (props) => <button type="button" {...props} />;

function Greenhouse({ children }) {
  return (
    <main>
      <h1>Greenhouse</h1>
      <Press>Tidy up</Press>
      {children}
      <a href="#far" style={{ display: "block", marginTop: 2000 }}>
        Far below
      </a>
    </main>
  );
}

/** Radix's dialog and vaul's drawer have the same parts. */
function Layered({ parts: { Root, Trigger, Portal, Overlay, Content, Title }, style }) {
  return (
    <Greenhouse>
      <Root>
        <Trigger>Add a plant</Trigger>
        <Portal>
          <Overlay style={veil} />
          <Content style={style} aria-describedby={undefined}>
            <Title>New plant</Title>
            <div>
              <Label htmlFor="nothing">Pot</Label>
              <Select.Root>
                <Select.Trigger>
                  <Select.Value placeholder="Choose one" />
                </Select.Trigger>
                <Select.Portal>
                  <Select.Content position="popper" style={list}>
                    <Select.Viewport>
                      {pots.map((pot) => (
                        <Select.Item key={pot} value={pot}>
                          <Select.ItemText>{pot}</Select.ItemText>
                        </Select.Item>
                      ))}
                    </Select.Viewport>
                  </Select.Content>
                </Select.Portal>
              </Select.Root>
            </div>
            <Press>Keep</Press>
          </Content>
        </Portal>
      </Root>
    </Greenhouse>
  );
}

function Mui() {
  const [open, setOpen] = useState(false);
  return (
    <Greenhouse>
      <Press onClick={() => setOpen(true)}>Add a plant</Press>
      <MuiDialog open={open} onClose={() => setOpen(false)}>
        <h2>New plant</h2>
        <TextField select label="Pot" defaultValue="Pot 1">
          {pots.map((pot) => (
            <MenuItem key={pot} value={pot}>
              {pot}
            </MenuItem>
          ))}
        </TextField>
        <Press>Keep</Press>
      </MuiDialog>
    </Greenhouse>
  );
}

function HeadlessUI() {
  const [open, setOpen] = useState(false);
  const [pot, setPot] = useState("Pot 1");
  return (
    <Greenhouse>
      <Press onClick={() => setOpen(true)}>Add a plant</Press>
      <Headless.Dialog open={open} onClose={setOpen} style={{ position: "relative", zIndex: 1 }}>
        <Headless.DialogBackdrop style={veil} />
        <Headless.DialogPanel style={panel}>
          <Headless.DialogTitle>New plant</Headless.DialogTitle>
          <Headless.Field>
            <Headless.Label>Pot</Headless.Label>
            <Headless.Listbox value={pot} onChange={setPot}>
              <Headless.ListboxButton>{pot}</Headless.ListboxButton>
              <Headless.ListboxOptions anchor="bottom" style={{ ...list, zIndex: 2, "--anchor-max-height": "200px" }}>
                {pots.map((one) => (
                  <Headless.ListboxOption key={one} value={one}>
                    {one}
                  </Headless.ListboxOption>
                ))}
              </Headless.ListboxOptions>
            </Headless.Listbox>
          </Headless.Field>
          <Press>Keep</Press>
        </Headless.DialogPanel>
      </Headless.Dialog>
    </Greenhouse>
  );
}

function Search() {
  const [open, setOpen] = useState(false);
  const [pot, setPot] = useState("nothing");
  const choose = (one) => {
    setPot(one);
    setOpen(false);
  };
  return (
    <main>
      <Press onClick={() => setOpen(true)}>Find a pot</Press>
      <p>Chose {pot}</p>
      <Command.Dialog open={open} onOpenChange={setOpen} style={panel}>
        <Command.Input placeholder="Filter pots" />
        <Command.List style={list}>
          {pots.map((one) => (
            <Command.Item key={one} onSelect={choose}>
              {one}
            </Command.Item>
          ))}
        </Command.List>
      </Command.Dialog>
      <Autocomplete options={pots} renderInput={(props) => <TextField {...props} label="Shelf" />} />
    </main>
  );
}

function Sliders() {
  const [[light], setLight] = useState([100]);
  const [water, setWater] = useState(20);
  return (
    <main style={{ padding: 30 }}>
      <Slider.Root
        max={900}
        step={25}
        value={[light]}
        onValueChange={setLight}
        style={{ position: "relative", display: "flex", height: 20 }}
      >
        <Slider.Track style={{ flex: 1, background: "#ccc" }} />
        <Slider.Thumb aria-label="Light" style={{ display: "block", width: 20, height: 20, background: "#333" }} />
      </Slider.Root>
      <MuiSlider aria-label="Water" value={water} onChange={(_, value) => setWater(value)} />
      <p>
        Light is {light} and Water is {water}
      </p>
    </main>
  );
}

function Calendar() {
  const [day, setDay] = useState();
  return (
    <DayPicker
      mode="single"
      showOutsideDays
      defaultMonth={new Date(2031, 6)}
      selected={day}
      onSelect={setDay}
      footer={day && `Sow on ${day.toDateString()}`}
    />
  );
}

function Motion() {
  const [step, setStep] = useState(0);
  const moves = { initial: { opacity: 0, x: 90 }, animate: { opacity: 1, x: 0 }, exit: { opacity: 0, x: -90 } };
  return (
    <AnimatePresence mode="wait">
      <motion.main key={step} {...moves} transition={{ duration: Number(argument) }}>
        <h1>{["Pots", "Soil", "Seeds"][step]}</h1>
        <motion.div {...moves} exit={undefined} transition={{ delay: 0.9, duration: 0.4 }}>
          <Press onClick={() => setStep(step + 1)}>Onward</Press>
        </motion.div>
      </motion.main>
    </AnimatePresence>
  );
}

function Embla() {
  const [ref, carousel] = useEmblaCarousel();
  return (
    <main>
      <div ref={ref} style={{ overflow: "hidden" }}>
        <div style={{ display: "flex" }}>
          {["Fern", "Moss", "Ivy"].map((plant) => (
            <div key={plant} style={{ flex: "0 0 100%" }}>
              <h2>{plant}</h2>
              <Press>Adopt</Press>
            </div>
          ))}
        </div>
      </div>
      <Press onClick={() => carousel.scrollNext()}>Later slide</Press>
    </main>
  );
}

const Sonner = () => (
  <main>
    <h1>Watering</h1>
    <Press onClick={() => toast("Watered")}>Water</Press>
    <Press style={{ position: "fixed", right: 60, bottom: 40 }}>Leave</Press>
    <Toaster />
  </main>
);

export const App = {
  radix: () => <Layered parts={Dialog} style={panel} />,
  vaul: () => <Layered parts={Drawer} style={{ ...panel, inset: "auto 0 0", height: 400 }} />,
  mui: Mui,
  headless: HeadlessUI,
  search: Search,
  sliders: Sliders,
  calendar: Calendar,
  motion: Motion,
  embla: Embla,
  sonner: Sonner,
}[page];
