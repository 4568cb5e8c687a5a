<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.pentacade.Pentacade</id>
  <name>Pentacade</name>
  <summary>Five puzzle games in one retro arcade</summary>
  <summary xml:lang="ko">퍼즐 게임 다섯 가지를 담은 레트로 오락실</summary>
  <developer_name>The Pentacade maintainers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Play Blocks, Words, Sudoku, Half Moon and Odd Shade in a window, with gamepads, or on a cabinet.
      Up to eight players each keep their own dailies, records and medals.
    </p>
    <p xml:lang="ko">
      퍼즐 게임 다섯 가지를 창에서도, 게임패드로도, 오락기에서도 즐길 수 있습니다.
      최대 여덟 명이 저마다 기록과 메달을 모읍니다.
    </p>
    <p>Every game has matches against people or bots, and ways to see what you missed and get better.</p>
    <p xml:lang="ko">모든 게임에서 사람이나 봇과 겨룰 수 있고, 놓친 수를 돌아보며 실력을 키울 수 있습니다.</p>
  </description>
  <launchable type="desktop-id">pentacade.desktop</launchable>
  <provides>
    <binary>pentacade</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <languages>
    <lang>en</lang>
    <lang>ko</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-31"/>
  </releases>
</component>
