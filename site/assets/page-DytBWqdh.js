//# allFunctionsCalledOnLoad
import{Ea as e,On as t,Qr as n}from"./shared-BnBHIq_I.js";function r(){return n(t,{title:e(`missing-title`),children:e(`missing-text`)})}export{r as Page};