<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sfumato">
    <comment>Sfumato project</comment>
    <sub-class-of type="application/zip"/>
    <icon name="sfumato"/>
    <glob pattern="*.sfumato"/>
  </mime-type>
</mime-info>
