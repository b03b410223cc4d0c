<?xml version="1.0" encoding="UTF-8"?>
<!-- The tests' window manager: it takes one shortcut for itself, and leaves every other key and click to the program. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><animateIconify>no</animateIconify></theme>
  <keyboard>
    <keybind key="A-F4"><action name="Close"/></keybind>
  </keyboard>
  <mouse>
    <context name="Client">
      <mousebind button="Left" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
    </context>
  </mouse>
  <applications>
    <application class="*">
      <decor>no</decor>
      <position force="yes"><x>20</x><y>20</y></position>
    </application>
  </applications>
</openbox_config>
